"""How the p95 of the plaza, search and similar works grows with the catalogue.

Two sites, one a hundredth the size of the other, answer the same requests in turns, so that a busy
machine slows both alike. Every request goes through all of Django, with the cache emptied first.

    python bench/discovery_scale.py [--works 100000] [--postgres SMALL_URL LARGE_URL]
"""

import argparse
import itertools
import multiprocessing
import os
import random
import time

import numpy as np
from catalogue import Entry, add_works, start_scratch_site

BATCH = 10_000
SAMPLES = 200
SYLLABLES = [first + second for first in "bdfgklmnprstv" for second in "aeiou"]
SEARCHES = {
    "plaza": "",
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
    **{
        f"{name}, {sort}": f"/api/plaza?sort={sort}&{query}"
        for name, query in SEARCHES.items()
        for sort in ("new", "popular", "trending")
    },
    "plaza page": "/",
    "similar": "/api/works/{}/similar",
}


def entries(count):
    """Half of the titles share a word and half of the works a tag; the rest follow Zipf's law."""
    rng, noise = random.Random(1), np.random.default_rng(1)
    words = ["".join(rng.choices(SYLLABLES, k=2)) for _ in range(3000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    looks = noise.dirichlet(np.full(64, 0.4), 300)
    for number in range(count):
        title, *tags = rng.choices(words, cum_weights=weights, k=3)
        title += rng.choice([" harbour", ""]) + rng.choice([" west", " east", " 西湖", "", ""])
        title += " axolotl" * (number % (count // 30) == 0)
        shares = rng.choice(looks) * 0.7 + noise.dirichlet(np.full(64, 0.4)) * 0.3
        yield Entry(
            title=title,
            author=f"m{number % 500}",
            tags=sorted({*tags, *["photo"] * rng.randrange(2)}),
            appearance=bytes((np.sqrt(shares) * 255).astype(np.uint8)),
            fingerprint=rng.getrandbits(63),
            plays=int(rng.paretovariate(1)) - 1,
        )


def serve(count, database_url, pipe):
    os.environ["BENCH_DATABASE_URL"] = database_url
    start_scratch_site()
    from django.core.cache import cache
    from django.db import connection
    from django.test import Client

    ids, remaining = [], entries(count)
    while batch := list(itertools.islice(remaining, BATCH)):
        ids += add_works(batch)
    if database_url:  # As autovacuum would have by now.
        connection.cursor().execute("VACUUM ANALYZE")
    client, rng = Client(), random.Random(2)
    while url := pipe.recv():
        cache.clear()
        started = time.perf_counter()
        status = client.get(url.format(rng.choice(ids))).status_code
        pipe.send((time.perf_counter() - started) * 1000)
        assert status == 200, (url, status)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--works", type=int, default=100_000)
    parser.add_argument("--postgres", nargs=2, default=["", ""], help="two empty databases")
    options = parser.parse_args()
    sizes, pipes = (options.works // 100, options.works), []
    spawning = multiprocessing.get_context("spawn")
    for count, url in zip(sizes, options.postgres, strict=True):
        ours, theirs = spawning.Pipe()
        spawning.Process(target=serve, args=(count, url, theirs)).start()
        theirs.close()
        pipes.append(ours)

    def time_on(pipe, url):
        pipe.send(url)
        return pipe.recv()

    print(f"{'p95 in ms':44} {sizes[0]:>8} {sizes[1]:>8}  ratio  (of medians)")
    for name, url in REQUESTS.items():
        times = [[time_on(pipe, url) for pipe in pipes] for _ in range(SAMPLES + 5)][5:]
        (small, large), medians = np.percentile(times, [95, 50], axis=0)
        ratios = f"{large / small:5.2f}  ({medians[1] / medians[0]:.2f})"
        print(f"{name:44} {small:8.1f} {large:8.1f}  {ratios}", flush=True)
    for pipe in pipes:
        pipe.send(None)


if __name__ == "__main__":
    main()
