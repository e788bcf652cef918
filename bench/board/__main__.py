"""Main-thread time per pointer move, and the play page's weight: python -m bench.board"""

import argparse
import platform
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from bench.board.finger import CPU_THROTTLE, Finger
from bench.board.rivals import serve_rivals
from bench.board.site import Site, running_site

GROUP_SIZES = (1, 24)
TARGETS = {"control": 1.5, "headbreaker": 1 / 3}
SCRIPT_BUDGET_BYTES = 45_000

# A Tilelight sprite's area, in cells, says how many pieces were lifted.
TILELIGHT_MOVED = """() => {
    const frame = document.querySelector(".board-landing").getBoundingClientRect();
    const cell = document.querySelector("[role=gridcell]").getBoundingClientRect();
    if (!document.querySelector(".board-lifted").style.transform) return 0;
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


def compare(browser: Browser, site: Site, rivals: str, size: int, rounds: int, moves: int) -> None:
    """All three pages hold their piece at once and take turns, so that they share any noise."""
    ours = new_phone(browser)
    site.open_board(ours, group_size=size)
    fingers = {"tilelight": Finger(ours)} | {
        name: Finger(open_rival(browser, f"{rivals}/{name}.html?group={size}")) for name in TARGETS
    }
    lifts = {name: finger.lift() for name, finger in fingers.items()}
    samples = [
        {name: finger.carry(moves) for name, finger in fingers.items()} for _ in range(rounds + 1)
    ][1:]
    assert ours.evaluate(TILELIGHT_MOVED) == size
    assert fingers["headbreaker"].page.evaluate("piecesMoved()") == size
    assert fingers["control"].page.evaluate("piecesMoved()") == 1

    print(f"\nDragging {size} of 49 pieces, in ms (a move: the median of {rounds} rounds)")
    for name, finger in fingers.items():
        move = statistics.median(sample[name] for sample in samples)
        print(f"  {name:12} move {move:6.2f}  lift {lifts[name]:4.0f}  drop {finger.drop():4.0f}")
        finger.page.context.close()
    for name, target in TARGETS.items():
        low, median, high = statistics.quantiles(s["tilelight"] / s[name] for s in samples)
        print(
            f"  a move, tilelight / {name}: {median:.2f} "
            f"(quartiles {low:.2f} and {high:.2f}; at most {target:.2f} wanted)"
        )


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
    options = parser.parse_args()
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
            compare(browser, site, rivals, size, options.rounds, options.moves)


if __name__ == "__main__":
    main()
