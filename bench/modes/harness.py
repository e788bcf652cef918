"""Opens a small game on a phone's screen, weighs its scripts and times its frames."""

import gzip
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, Page

from bench.board.__main__ import new_phone
from bench.board.trace import print_profiles, profile
from bench.verdicts import at_most

FRAME_BUDGET = 3
SCRIPT_BUDGET_KB = 90
FRAMES = 120

WAIT_FRAMES = """async (count) => {
    for (let frame = 0; frame < count; frame++) {
        await new Promise(requestAnimationFrame);
        window.onBenchFrame?.();
    }
}"""
# The game's largest canvas. A game with none is compared with one that fills the screen.
CANVAS_SIZE = """() => {
    const [canvas] = [...document.querySelectorAll("canvas")]
        .sort((a, b) => b.width * b.height - a.width * a.height);
    const scale = devicePixelRatio;
    return canvas ? [canvas.width, canvas.height] : [innerWidth * scale, innerHeight * scale];
}"""
# A browser skips a canvas that stays blank, so one pixel moves.
EMPTY_CANVAS = """([width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), {width, height});
    canvas.style.cssText = `position: fixed; inset: 0; width: ${width / devicePixelRatio}px`;
    const context = document.body.appendChild(canvas).getContext("2d");
    let frame = 0;
    window.onBenchFrame = () => {
        context.clearRect(0, 0, width, height);
        context.fillRect(frame++ % width, 0, 1, 1);
    };
}"""
# With a worker, the page would fetch all its files for offline play while it is weighed and timed.
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
SCRIPT_URLS = """() => performance.getEntriesByType("resource")
    .map(({name}) => name).filter((name) => new URL(name).pathname.endsWith(".js"))"""


@dataclass(frozen=True)
class Bench:
    browser: Browser
    url: str
    rounds: int
    trace: bool

    def open_mode(self, mode_id: str, page: Page | None = None) -> Page:
        page = page or new_phone(self.browser)
        page.add_init_script(NO_SERVICE_WORKER)
        page.goto(f"{self.url}/modes/{mode_id}")
        page.wait_for_selector("[data-mode-state=ready]")
        return page

    def weigh_scripts(self, page: Page) -> None:
        """Every script that the page has loaded so far, the shell's too, each gzipped alone."""
        urls = set(page.evaluate(SCRIPT_URLS))
        kb = sum(len(gzip.compress(page.request.get(url).body())) for url in urls) / 1000
        print(f"  scripts: {kb:.1f} kB gzipped in {len(urls)} files", end=" ")
        print(f"({at_most(SCRIPT_BUDGET_KB, kb)})")

    def compare_frames(
        self, page: Page, name: str, *, before_round: Callable[[], object] = lambda: None
    ) -> None:
        """The game and an empty canvas take turns, so that they share any noise.

        The game must be drawing when `before_round` returns, and go on for `FRAMES` frames.
        """
        size = page.evaluate(CANVAS_SIZE)
        control = new_phone(self.browser)
        control.set_content('<meta name="viewport" content="width=device-width">')
        control.evaluate(EMPTY_CANVAS, size)
        samples = []
        for _ in range(self.rounds + 1):
            before_round()
            samples.append((frame_ms(page), frame_ms(control)))
        del samples[0]  # It only warms up.

        ours, empty = (statistics.median(times) for times in zip(*samples, strict=True))
        low, median, high = statistics.quantiles(game / blank for game, blank in samples)
        print(f"  {name}: {ours:.2f} ms a frame; an empty {size[0]}x{size[1]} canvas {empty:.2f}")
        print(f"  {name} / empty: {median:.2f} (quartiles {low:.2f} and {high:.2f};", end=" ")
        print(f"{at_most(FRAME_BUDGET, median)})")
        if self.trace:
            before_round()
            profiles = {
                label: profile(each, partial(each.evaluate, WAIT_FRAMES, FRAMES))
                for label, each in {name: page, "empty": control}.items()
            }
            print_profiles("A frame, in ms x calls", profiles, per=FRAMES)
        control.context.close()


def frame_ms(page: Page) -> float:
    """The main thread's CPU time for one frame: scripts, style, layout and canvas painting."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    before = seconds()
    page.evaluate(WAIT_FRAMES, FRAMES)
    spent = seconds() - before
    devtools.detach()
    return 1000 * spent / FRAMES
