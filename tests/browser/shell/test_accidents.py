"""Double taps, held keys, reloads and lost networks, in the small games and the account pages."""

import pytest
from playwright.sync_api import expect

from tests.support import modes
from tests.support.play import until
from tilelight.accounts.models import ApiToken
from tilelight.shell.models import Bucket
from tilelight.shell.registry import all_modes
from tilelight.shell.saves import saves_in

STROKE_GAME = all_modes()[0]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hold(page, key):
    for _ in range(6):
        page.keyboard.down(key)
    page.keyboard.up(key)


def filled(page):
    return int(page.get_by_role("progressbar").get_attribute("aria-valuenow"))


@pytest.fixture
def level(open_page, site, make_player):
    page = open_page(make_player())
    modes.open_mode(page, site, STROKE_GAME.id)
    if not page.locator(".level-play").count():
        page.locator(".levels ol button, .levels ul button").first.click()
    return page


def solve_by_hints(page):
    while not page.locator(".level-solved").count():
        page.keyboard.press("h")


def test_a_double_tap_on_next_level_takes_no_hint_on_the_next_level(level):
    hint = button(level, "Hint").bounding_box()
    solve_by_hints(level)
    onward = button(level, "Next level")
    onward.hover()
    box = onward.bounding_box()
    x, y = (max(hint[axis], box[axis]) + 8 for axis in "xy")
    level.mouse.dblclick(x, y)
    expect(level.get_by_role("heading", name="Level 2")).to_be_visible()
    button(level, "Hint").hover()
    assert "Hint" in level.evaluate(
        f"document.elementFromPoint({x}, {y}).closest('button').innerText"
    )
    assert filled(level) == 1


def test_a_held_key_takes_one_hint(level):
    level.keyboard.press("h")
    after_one = filled(level)
    for key, focus in [("h", "Reset"), ("Enter", "Hint")]:
        level.keyboard.press("r")
        button(level, focus).focus()
        hold(level, key)
        assert filled(level) == after_one


def test_a_game_played_offline_reaches_the_account_from_the_plaza(level, open_page):
    modes.go_offline(level)
    solve_by_hints(level)
    played, context = modes.saved(level, STROKE_GAME.id), level.context
    level.goto("about:blank")
    context.set_offline(False)
    level.goto("/")
    assert until(level, lambda: [s["data"] for s in saves_in(Bucket.objects.first())] == [played])

    until(
        level,
        lambda: level.evaluate(
            f"(b => localStorage[b] === localStorage[b + ':synced'])('{STROKE_GAME.bucket}')"
        ),
    )
    asked = []
    level.on("request", lambda request: asked.append(request.url))
    level.reload(wait_until="networkidle")
    assert [url for url in asked if "/api/saves/" in url or url.endswith("/mode.js")] == []


def test_reloading_after_create_token_makes_no_second_token(open_page, make_player):
    page = open_page(make_player())
    page.goto("/account")
    button(page, "Create token").click()
    expect(page.locator("[data-new-token]")).to_be_visible()
    page.wait_for_url("**/account#tokens")
    assert page.reload().request.method == "GET"
    assert ApiToken.objects.count() == 1


@pytest.mark.parametrize("how", ["double tap", "held key"])
def test_an_account_form_is_sent_once(open_page, make_player, how):
    page = open_page(make_player())
    page.goto("/account")
    # Runs after the page's own listener, and keeps the page open to count what it let through.
    page.evaluate("""() => {
        window.sent = 0;
        addEventListener("submit", (event) => {
            sent += !event.defaultPrevented;
            event.preventDefault();
        });
    }""")
    if how == "double tap":
        button(page, "Create token").click()
        button(page, "Create token").click()
    else:
        page.get_by_label("What is it for?").focus()
        hold(page, "Enter")
    assert page.evaluate("sent") == 1


def test_only_an_old_browser_sees_the_notice(page):
    page.goto("/")
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()

    def without_the_unit(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("1lh", "1unknown"))

    page.route("**/shell/base.css", without_the_unit)
    page.goto("/accounts/login/")
    expect(notice).to_be_visible()
