"""Rabbit Trail's frames in its busiest scenes, with the rabbit hopping."""

import json
from functools import partial

from playwright.sync_api import Page

from bench.board.__main__ import new_phone
from bench.modes.harness import Bench

MODE = "05-rabbit-trail"
# The heaviest weather, over a bloom and a boardwalk.
SCENES = {"rain": ("Spring", "3, "), "snow": ("Winter", "18, ")}
KEEP_HOPPING = """() => setInterval(() => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, {key: " "}));
}, 700)"""
BEFORE_BUBBLES = {
    "version": 1,
    "data": {
        "seeds": {},
        "finished": [],
        "keepsakes": [],
        "clues": {},
        "place": {"level": "trail-18", "fork": {"index": 1, "way": "left"}, "open": True},
        "playedAtMs": 1,
    },
}


def run_afresh(page: Page) -> None:
    """So that the run reaches no fork while it is timed."""
    page.keyboard.press("p")
    page.get_by_role("button", name="Start again").click()
    page.wait_for_timeout(2000)


def reach_bubbles(page: Page) -> None:
    page.reload()
    page.get_by_role("button", name="Left").click()
    page.wait_for_selector("[data-phase=toy]")
    page.wait_for_timeout(4000)


def measure(bench: Bench) -> None:
    for name, (season, level) in SCENES.items():
        page = bench.open_mode(MODE)
        page.get_by_role("button", name=season).click()
        page.locator(f".rt-level[aria-label^='{level}']").click()
        page.evaluate(KEEP_HOPPING)
        bench.compare_frames(page, f"a run in {name}", before_round=partial(run_afresh, page))
        bench.weigh_scripts(page)
        page.context.close()

    page = new_phone(bench.browser)
    page.add_init_script(f"localStorage['mode:{MODE}'] = {json.dumps(json.dumps(BEFORE_BUBBLES))}")
    bench.open_mode(MODE, page)
    bench.compare_frames(page, "a play spot", before_round=partial(reach_bubbles, page))
