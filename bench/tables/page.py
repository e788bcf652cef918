"""What a table costs the browser's main thread: frames, opening, memory and scripts."""

import json
import os
import shutil
import statistics
from collections.abc import Callable
from http.cookies import SimpleCookie
from typing import Any

from playwright.sync_api import Browser, FloatRect, Page, sync_playwright

from bench.board.__main__ import new_phone, open_rival
from bench.board.finger import GRID, Finger
from bench.board.rivals import serve_rivals
from bench.board.site import noise_picture
from bench.players import Player, add_players
from bench.processes import tilelight
from bench.scratch import Site
from bench.tables.dealing import deal_table, large_level
from bench.verdicts import at_most
from puzzle_runtime.tiles.runs import start_work
from support.tables import TABLE_SCRIPT_BUDGET_BYTES
from tilelight.timesource import now_ms
from works.models import Level

MOVES = 30
PLAYING_SCALE = 0.5
# Away from the screen's edges, where a held piece would move the view.
FINGER_BOX: FloatRect = {"x": 100, "y": 300, "width": 371, "height": 371}
TOP_BAR_PX = 56
WAIT_MS = 180_000

NOTE_OPENING = """new MutationObserver(() => {
    if (document.querySelector("[data-playable]")) window.openedAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-playable"]})"""
UNTIL_STILL = """async () => {
    const request = requestAnimationFrame;
    let asked = true;
    window.requestAnimationFrame = (draw) => { asked = true; return request(draw); };
    while (asked) {
        asked = false;
        await new Promise((resolve) => setTimeout(resolve, 700));
    }
    window.requestAnimationFrame = request;
}"""
COUNT_FRAMES = """async () => {
    let frames = 0;
    window.requestAnimationFrame = () => ++frames;
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return frames;
}"""


class Pages:
    def __init__(self, browser: Browser, url: str, player: Player, level: Level) -> None:
        self.browser, self.url, self.player, self.level = browser, url, player, level

    def phone(self) -> Page:
        page = new_phone(self.browser)
        page.set_default_timeout(WAIT_MS)
        cookies = SimpleCookie(self.player.by_session()["Cookie"]).items()
        page.context.add_cookies(
            [{"name": k, "value": c.value, "url": self.url} for k, c in cookies]
        )
        page.add_init_script(NOTE_OPENING)
        return page

    def table(self, page: Page, pieces: int, *, at_a_piece: bool = False) -> None:
        """With the strip off, so that every piece is drawn. By default all are in view."""
        table = deal_table(self.player, self.level, pieces)
        preferences: dict[str, Any] = {"strip": False, "hasMoved": True}
        if at_a_piece:
            press = FINGER_BOX["width"] / GRID / 2
            x = table["pieces"][0][0] - (FINGER_BOX["x"] + press) / PLAYING_SCALE
            y = table["pieces"][0][1] - (FINGER_BOX["y"] + press - TOP_BAR_PX) / PLAYING_SCALE
            preferences["views"] = [[table["tableId"], {"x": x, "y": y, "scale": PLAYING_SCALE}]]
        page.goto(f"{self.url}/healthz")
        page.evaluate(
            "text => localStorage.setItem('tilelight:classic', text)", json.dumps(preferences)
        )
        page.goto(f"{self.url}/tables/{table['tableId']}")
        page.wait_for_function("() => window.openedAt")

    def board(self, page: Page) -> None:
        level = self.level
        attempt = start_work(
            player=self.player.user, work_id=level.work_id, level_id=level.id, now_ms=now_ms()
        )
        page.goto(f"{self.url}/healthz")
        page.goto(f"{self.url}/play/{attempt.run_id}")
        page.wait_for_function("() => window.openedAt")

    def still_table(self, pieces: int, *, at_a_piece: bool = False) -> Page:
        page = self.phone()
        self.table(page, pieces, at_a_piece=at_a_piece)
        page.wait_for_function(
            "() => performance.getEntries().some(({name}) => /large/.test(name))"
        )
        page.wait_for_timeout(2000)
        page.evaluate(UNTIL_STILL)
        return page


def measure(site: Site, size: float) -> None:
    if site.kind != "embedded":
        return
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # Playwright runs an event loop here.
    rounds = max(3, round(9 * size))
    [player], level = add_players(1), large_level()
    with (
        tilelight() as server,
        serve_rivals(site.folder / "rivals", noise_picture()) as rivals,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"Chromium {browser.version}, a 390 px phone, medians of {rounds} rounds")
        pages = Pages(browser, f"http://127.0.0.1:{server.port}", player, level)
        _compare_openings(pages, rounds)
        _compare_drags(pages, rivals, rounds)
        _compare_views(pages, rounds)


def _report(samples: list[dict[str, float]], *ratios: tuple[str, str, float]) -> None:
    medians = (f"{name} {statistics.median(s[name] for s in samples):.2f}" for name in samples[0])
    print("    ms:", ", ".join(medians))
    for name, base, target in ratios:
        ratio = statistics.median(s[name] / s[base] for s in samples)
        print(f"    {name} / {base}: {ratio:.2f}  {at_most(target, ratio)}", flush=True)


def _compare_openings(pages: Pages, rounds: int) -> None:
    page = pages.phone()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    openers: dict[str, Callable[[], None]] = {
        "7x7": lambda: pages.board(page),
        "1,000": lambda: pages.table(page, 1000),
        "10,000": lambda: pages.table(page, 10_000),
    }
    clock: list[dict[str, float]] = [{} for _ in range(rounds + 1)]
    thread: list[dict[str, float]] = [{} for _ in range(rounds + 1)]
    for by_clock, by_thread in zip(clock, thread, strict=True):
        for name, open_page in openers.items():
            open_page()
            metrics = {
                m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]
            }
            by_clock[name], by_thread[name] = (
                page.evaluate("openedAt"),
                metrics["TaskDuration"] * 1000,
            )
    for title, samples in {"main-thread time": thread, "the clock": clock}.items():
        print(f"  Until playable, with a warm cache, by {title}")
        _report(samples[1:], ("1,000", "7x7", 2), ("10,000", "7x7", 5))
    page.evaluate(UNTIL_STILL)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    megabytes = (heap["usedSize"] + heap["backingStorageSize"]) / 1e6
    print(f"  Heap with typed arrays at 10,000: {megabytes:.0f} MB  {at_most(150, megabytes)}")
    page.context.close()


def _compare_drags(pages: Pages, rivals: str, rounds: int) -> None:
    fingers = {
        f"{pieces:,}": Finger(pages.still_table(pieces, at_a_piece=True), FINGER_BOX)
        for pieces in (100, 300, 10_000)
    }
    fingers["control"] = Finger(open_rival(pages.browser, f"{rivals}/control.html"))
    headbreaker = f"{rivals}/headbreaker.html?group=1&columns=20&rows=15"
    fingers["headbreaker 300"] = Finger(open_rival(pages.browser, headbreaker))
    for finger in fingers.values():
        finger.lift()
    samples = [{name: f.carry(MOVES) for name, f in fingers.items()} for _ in range(rounds + 1)]
    assert all(
        fingers[name].page.locator(".table-held").count() for name in ("100", "300", "10,000")
    )
    assert fingers["headbreaker 300"].page.evaluate("piecesMoved()") == 1
    print("  A drag move with its frame")
    targets = [("10,000", "100", 1.5), ("10,000", "control", 1.5), ("300", "headbreaker 300", 0.1)]
    _report(samples[1:], *targets)
    scripts = fingers["100"].page.evaluate(
        """performance.getEntriesByType("resource").filter(({name}) => name.endsWith(".js"))
            .reduce((sum, script) => sum + script.encodedBodySize, 0)"""
    )
    print(f"  Scripts: {scripts:,} bytes  {at_most(TABLE_SCRIPT_BUDGET_BYTES, scripts)}")
    for finger in fingers.values():
        finger.page.context.close()


def _compare_views(pages: Pages, rounds: int) -> None:
    fingers = {f"{n:,}": Finger(pages.still_table(n), FINGER_BOX) for n in (100, 10_000)}

    def sample(finger: Finger, zoom: bool) -> float:
        spent = finger.move_two(MOVES, zoom=zoom)
        finger.page.evaluate(UNTIL_STILL)
        return spent

    for title, zoom in {"pan": False, "zoom": True}.items():
        print(f"  A {title} move with its frame, with every piece in view")
        samples = [{name: sample(f, zoom) for name, f in fingers.items()} for _ in range(rounds)]
        _report(samples, ("10,000", "100", 1.5))
    frames = fingers["10,000"].page.evaluate(COUNT_FRAMES)
    print(f"  Frames of a still table in 3 s: {frames}  {at_most(0, frames)}")
