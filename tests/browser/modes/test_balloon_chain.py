import re

from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.modes import (
    assert_unmounts_cleanly,
    go_offline_and_reload,
    open_mode,
    saved,
    wait_for_mode,
)

MODE = "02-connect-1234"
FIXED_DEAL = "crypto.getRandomValues = (values) => values.fill(11)"
SMALLEST_WIDTH = "(all) => Math.min(...all.map((one) => one.getBoundingClientRect().width))"
NOTE_VIBRATIONS = "window.vibrations = []; navigator.vibrate = (ms) => vibrations.push(ms)"

# The balloons of the lesson or hint, in the order that its string joins them.
SHOWN_CHAIN = """() => {
  const string = document.querySelector(".bc-link");
  const centres = [...document.querySelectorAll("[data-state=shown]")].map((balloon) => {
    const { x, y, width, height } = balloon.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const ends = [...string.getAttribute("d").matchAll(/([ML])(\\S+) ([^ML]+)/g)]
    .filter(([, command], index) => index === 0 || command === "L")
    .map(([, , x, y]) => new DOMPoint(x, y).matrixTransform(string.getScreenCTM()));
  return ends.map((end) => {
    const away = ({ x, y }) => Math.hypot(x - end.x, y - end.y);
    return centres.toSorted((a, b) => away(a) - away(b))[0];
  });
}"""


def start(page, site):
    page.add_init_script(FIXED_DEAL)
    open_mode(page, site, MODE)
    wait_for_rest(page)
    return page


def wait_for_rest(page):
    expect(page.get_by_role("application")).to_have_attribute("data-settled", "")


def score(page):
    return page.locator(".bc-score strong")


def spoken(page):
    return page.locator("[data-announcer=polite]")


def pile(page):
    return page.locator(".bc-balloon .bc-skin").all_text_contents()


def shown_chain(page):
    expect(page.locator("[data-state=shown]").first).to_be_visible()
    return page.evaluate(SHOWN_CHAIN)


def drag(page, points, *, end="touchEnd"):
    session = page.context.new_cdp_session(page)
    touches = [("touchStart", points[:1]), *(("touchMove", [point]) for point in points[1:])]
    for kind, fingers in [*touches, (end, [])]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.detach()


def play_shown_chain(page):
    before = score(page).inner_text()
    drag(page, shown_chain(page))
    expect(score(page)).not_to_have_text(before)
    wait_for_rest(page)


def test_a_new_player_is_taught_chains_by_touch_and_finds_them_after_a_reload(open_page, site):
    page = open_page(touch=True, service_workers="block")
    page.add_init_script(NOTE_VIBRATIONS)
    start(page, site)
    tips = page.locator(".bc-tips")
    expect(tips).to_contain_text("three or more touching balloons")

    drag(page, shown_chain(page)[:2])
    expect(tips).to_contain_text("at least three")
    drag(page, shown_chain(page), end="touchCancel")
    expect(tips).to_contain_text("three or more touching balloons")
    expect(score(page)).to_have_text("0")

    play_shown_chain(page)
    expect(tips).to_contain_text("the run 1, 2, 3")
    play_shown_chain(page)
    expect(spoken(page)).to_contain_text("Merged into a 4.")
    assert page.evaluate("vibrations.length") > 0

    points, balloons = score(page).inner_text(), pile(page)
    assert len(balloons) == 36
    page.reload()
    wait_for_mode(page)
    expect(score(page)).to_have_text(points)
    assert pile(page) == balloons
    assert {"same", "run"} <= set(saved(page, MODE)["learned"])

    page.get_by_role("button", name="New game").tap()
    page.get_by_role("dialog").get_by_role("button", name="New game").tap()
    expect(score(page)).to_have_text("0")
    expect(page.get_by_text(f"Best {points}")).to_be_visible()
    assert saved(page, MODE)["game"]["score"] == 0


def test_a_quick_second_chain_starts_a_relay_whose_record_outlasts_it(open_page, site):
    page = open_page(touch=True, reduced_motion="reduce", service_workers="block")
    page.clock.install(time=0)
    start(page, site)
    page.clock.pause_at(3600)
    multiplier = page.locator(".bc-relay strong")

    drag(page, shown_chain(page))
    page.clock.run_for(2200)
    page.keyboard.press("h")
    page.clock.run_for(50)
    drag(page, shown_chain(page))
    page.clock.run_for(50)
    expect(multiplier).to_have_text(re.compile(r"1\.5$"))

    page.clock.run_for(4600)
    expect(multiplier).to_have_text(re.compile(r"\D1$"))
    assert saved(page, MODE)["bestRelay"] == 1


def test_a_chain_is_played_by_keyboard_from_what_is_announced(open_page, site):
    device = {"reduced_motion": "reduce", "color_scheme": "dark", "service_workers": "block"}
    page = start(open_page(size=(1440, 900), **device), site)
    assert page.evaluate("document.getAnimations().length") == 0
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("application")).to_be_focused()
    expect(spoken(page)).to_contain_text("Touches")

    page.keyboard.press("Space")
    expect(page.locator("[data-state=linked]")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("[data-state=linked]")).to_have_count(0)

    page.keyboard.press("Space")
    for _ in range(2):
        ways = spoken(page).locator("p").last.text_content()
        arrow = re.search(r"(Left|Right|Up|Down): \d", ways)[1]
        page.keyboard.press(f"Arrow{arrow}")
    expect(spoken(page)).to_contain_text("Worth")
    page.keyboard.press("Space")
    expect(spoken(page)).to_contain_text("Merged into")
    expect(score(page)).not_to_have_text("0")
    wait_for_rest(page)
    assert_accessible(page)


def test_it_fits_small_screens_plays_offline_and_unmounts_cleanly(open_page, site):
    page = start(open_page(touch=True, reduced_motion="reduce", color_scheme="light"), site)
    for width, height in [(844, 390), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator(".bc-trough, .bc button, .bc-lesson").all():
            expect(part).to_be_in_viewport(ratio=1)
        assert page.locator(".bc-balloon").evaluate_all(SMALLEST_WIDTH) >= 44
    assert_accessible(page)
    page.get_by_role("button", name="How to play").tap()
    assert_accessible(page)

    go_offline_and_reload(page)
    play_shown_chain(page)
    assert saved(page, MODE)["bestScore"] > 0
    assert_unmounts_cleanly(page)
