"""The cost of a pointer move, a lift and a drop, and the page's weight: python -m bench.board"""

import argparse
import platform
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from bench.board.finger import CPU_THROTTLE, Finger
from bench.board.rivals import serve_rivals
from bench.board.site import Site, restore_board, running_site
from bench.board.trace import Profile, print_profiles, profile
from support.board import SCRIPT_BUDGET_BYTES

GROUP_SIZES = (1, 24)
TARGETS = {"control": 1.5, "headbreaker": 1 / 3}
BOARDS = ("tilelight", "headbreaker")

Fingers = dict[str, Finger]

# A Tilelight sprite's area, in cells, says how many pieces were lifted.
TILELIGHT_MOVED = """() => {
    const frame = document.querySelector(".board-landing").getBoundingClientRect();
    const cell = document.querySelector("[role=gridcell]").getBoundingClientRect();
    const {transform} = getComputedStyle(document.querySelector(".board-lifted"));
    if (new DOMMatrix(transform).isIdentity) return 0;
    return Math.round(frame.width / cell.width) * Math.round(frame.height / cell.height);
}"""


def new_phone(browser: Browser) -> Page:
    return browser.new_page(
        viewport={"width": 390, "height": 844},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    )


def open_rival(browser: Browser, url: str) -> Page:
    page = new_phone(browser)
    page.goto(url)
    page.wait_for_function("window.piecesMoved !== undefined")
    return page


@contextmanager
def fingers_on_pages(browser: Browser, site: Site, rivals: str, size: int) -> Iterator[Fingers]:
    ours = new_phone(browser)
    site.open_board(ours, group_size=size)
    fingers = {"tilelight": Finger(ours)} | {
        name: Finger(open_rival(browser, f"{rivals}/{name}.html?group={size}")) for name in TARGETS
    }
    yield fingers
    for finger in fingers.values():
        finger.page.context.close()


def check_held(fingers: Fingers, size: int) -> None:
    assert fingers["tilelight"].page.evaluate(TILELIGHT_MOVED) == size
    assert fingers["headbreaker"].page.evaluate("piecesMoved()") == size
    assert fingers["control"].page.evaluate("piecesMoved()") == 1


def undo_drop(fingers: Fingers, size: int) -> None:
    """So that every sample starts from the same board."""
    for name in BOARDS:
        fingers[name].drag_back()
    restore_board(fingers["tilelight"].page, group_size=size)


def compare_moves(fingers: Fingers, size: int, rounds: int, moves: int) -> None:
    """All three pages hold their piece at once and take turns, so that they share any noise."""
    samples = [
        {name: finger.carry(moves) for name, finger in fingers.items()} for _ in range(rounds + 1)
    ][1:]
    check_held(fingers, size)
    print_medians("move", samples)
    for name, target in TARGETS.items():
        print_ratio("move", samples, name, f"; at most {target:.2f} wanted")


def compare_lifts_and_drops(fingers: Fingers, size: int, count: int) -> None:
    """The first drop ends the drag whose moves were timed, and only warms up."""
    boards = {name: fingers[name] for name in BOARDS}
    lifts, drops = [], []
    for sample in range(count + 1):
        if sample:
            undo_drop(fingers, size)
            lifts.append({name: finger.lift() for name, finger in boards.items()})
        for finger in boards.values():
            finger.aim()
        check_held(fingers, size)
        drops.append({name: finger.drop() for name, finger in boards.items()})
    for step, samples in {"lift": lifts, "drop": drops[1:]}.items():
        print_medians(step, samples)
        print_ratio(step, samples, "headbreaker")


def print_medians(step: str, samples: list[dict[str, float]]) -> None:
    medians = (f"{name} {statistics.median(s[name] for s in samples):.2f}" for name in samples[0])
    print(f"  a {step}, in ms, the median of {len(samples)}:", ", ".join(medians))


def print_ratio(step: str, samples: list[dict[str, float]], rival: str, note: str = "") -> None:
    low, median, high = statistics.quantiles(s["tilelight"] / s[rival] for s in samples)
    print(f"  a {step}, tilelight / {rival}: {median:.2f}", end=" ")
    print(f"(quartiles {low:.2f} and {high:.2f}{note})")


def trace(fingers: Fingers, size: int, moves: int) -> None:
    """Tracing costs time of its own, so these figures only say where the time goes."""

    def record(step: Callable[[Finger], float]) -> dict[str, Profile]:
        return {name: profile(f.page, partial(step, f)) for name, f in fingers.items()}

    for finger in fingers.values():
        finger.carry(moves)
    print_profiles("A move, in ms x calls", record(lambda f: f.carry(moves)), per=moves)
    fingers = {name: fingers[name] for name in BOARDS}
    for finger in fingers.values():
        finger.aim()
        finger.drop()
    undo_drop(fingers, size)
    print_profiles("A lift", record(Finger.lift))
    for finger in fingers.values():
        finger.aim()
    print_profiles("A drop", record(Finger.drop))


def weigh(browser: Browser, site: Site) -> None:
    """Every script of a ranked game, with those that the first touch loads."""
    page = new_phone(browser)
    site.open_board(page, group_size=1)
    with page.expect_response("**/effects.js") as effects:
        page.locator("[data-board]").tap()
    effects.value.finished()
    sizes = page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({name}) => name.endsWith(".js"))
            .map((script) => script.encodedBodySize)"""
    )
    print(f"Scripts as served: {sum(sizes):,} bytes in {len(sizes)} files", end=" ")
    print(f"(at most {SCRIPT_BUDGET_BYTES:,} wanted)")
    page.context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--moves", type=int, default=30)
    parser.add_argument("--pieces", type=int, nargs="+", choices=GROUP_SIZES, default=GROUP_SIZES)
    parser.add_argument("--drops", type=int, default=7, help="samples of a lift and a drop")
    parser.add_argument("--trace", action="store_true", help="say where the time goes instead")
    options = parser.parse_args()
    if min(options.rounds, options.drops) < 2:
        parser.error("quartiles need at least 2 rounds and 2 drops")
    with (
        tempfile.TemporaryDirectory() as folder,
        running_site(Path(folder) / "data") as site,
        serve_rivals(Path(folder) / "rivals", site.picture) as rivals,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"Chromium {browser.version} on {platform.machine()}, {CPU_THROTTLE}x CPU throttle")
        weigh(browser, site)
        for size in options.pieces:
            print(f"\nDragging {size} of 49 pieces")
            with fingers_on_pages(browser, site, rivals, size) as fingers:
                for finger in fingers.values():
                    finger.lift()
                if options.trace:
                    trace(fingers, size, options.moves)
                else:
                    compare_moves(fingers, size, options.rounds, options.moves)
                    compare_lifts_and_drops(fingers, size, options.drops)


if __name__ == "__main__":
    main()
