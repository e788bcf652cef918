"""How the p95 of the plaza, search, similar works and a player's own rank grows with the site.

Two sites, one a hundredth the size of the other, answer the same requests in turns, so that a busy
machine slows both alike. Every request goes through all of Django, with the cache emptied first.
"""

import argparse
import multiprocessing
from multiprocessing.connection import Connection

import numpy as np

from bench.scale.answering import answer
from bench.scratch import SITE_KINDS
from bench.verdicts import at_most

WORKS = 100_000
FEWEST_WORKS = 30
SAMPLES = 100
WARM_UP = 5
SEARCHES = {
    "common word": "q=harbour",
    "one letter": "q=h",
    "common tag": "tag=photo",
    "Chinese": "q=西湖",
    "rare word and common tag": "q=axolotl&tag=photo",
    "two common words": "q=harbour+west",
    "two common words, never together": "q=west+east",
    "no match": "q=zzzz",
}
REQUESTS = {
    "own rank": "/api/runtime/puzzle/leaderboards/{level}?gridSize=7",
    "similar": "/api/works/{work}/similar",
    "plaza page": "/",
    **{f"plaza, {sort}": f"/api/plaza?sort={sort}" for sort in ("new", "popular", "trending")},
    **{
        f"{name}, {sort}": f"/api/plaza?sort={sort}&{query}"
        for name, query in SEARCHES.items()
        for sort in ("new", "trending")
    },
}


def open_site(kind: str, works: int) -> Connection:
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    spawning.Process(target=answer, args=(kind, works, theirs)).start()
    theirs.close()
    return ours


def time_on(site: Connection, address: str) -> float:
    site.send(address)
    return float(site.recv())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", choices=SITE_KINDS, default="production")
    parser.add_argument("--size", type=float, default=1)
    options = parser.parse_args()
    most = round(WORKS * options.size)
    sizes = (max(FEWEST_WORKS, most // 100), most)
    print(f"Two {options.site} sites, with ten scores a work: p95 of {SAMPLES} requests in ms")
    print(f"{'works':44}{sizes[0]:8}{sizes[1]:8}  ratio  of medians", flush=True)
    with open_site(options.site, sizes[0]) as one, open_site(options.site, sizes[1]) as other:
        for name, address in REQUESTS.items():
            times = [
                (time_on(one, address), time_on(other, address)) for _ in range(WARM_UP + SAMPLES)
            ]
            (small, large), medians = np.percentile(times[WARM_UP:], [95, 50], axis=0)
            ratios = f"{large / small:6.2f}x{medians[1] / medians[0]:11.2f}x"
            print(
                f"{name:44}{small:8.1f}{large:8.1f}{ratios}  {at_most(2, large / small)}",
                flush=True,
            )
        one.send(None)
        other.send(None)


main()
