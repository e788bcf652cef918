import re

import pytest
from playwright.sync_api import expect

from demo_works import status
from puzzle_runtime.tiles.models import Attempt
from support.works import make_work
from tests.support.axe import assert_accessible
from tests.support.board import ALMOST_CLEARED
from tests.support.browser import DESKTOP
from tests.support.runs import Game
from works.moderation.models import Report

MARKUP = "<img src=x onerror=alert(1)>" + "W" * 40


@pytest.fixture
def author(site, make_player, clock):
    return make_player("maker")


def assert_presentable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_a_visitor_pages_searches_and_filters_without_leaving_the_page(author, page):
    make_work(author, levels=1, title="西湖 Café", tags=["lake"])
    for _ in range(24):
        make_work(author, levels=1, title=MARKUP, tags=["sea"])
    page.goto("/")
    assert_presentable(page)
    page.evaluate("window.stayed = true")
    titles = page.locator("[data-cards] h3")

    page.get_by_role("link", name="Show more works").click()
    expect(titles).to_have_text([MARKUP] * 24 + ["西湖 Café"])
    expect(titles.last.get_by_role("link")).to_be_focused()

    page.get_by_role("searchbox").fill("CAF")
    expect(titles).to_have_text(["西湖 Café"])
    page.get_by_role("link", name="sea", exact=True).click()
    expect(page.get_by_text("Nothing found for “CAF”")).to_be_visible()
    page.get_by_role("searchbox").fill("")
    expect(titles).to_have_count(24)
    expect(page).to_have_url(re.compile(r"/\?tag=sea$"))
    assert page.evaluate("window.stayed")


def test_play_now_starts_a_game_that_the_plaza_then_offers_to_continue(author, page):
    make_work(author, levels=1, with_files=True)
    page.goto("/")
    page.get_by_role("link", name="Play now").click()
    expect(page.locator("[data-board]")).to_have_attribute("data-status", "playing")
    page.goto("/")
    expect(page.get_by_role("link", name="Continue")).to_contain_text("Harbour lights")
    expect(page.get_by_text("In progress")).to_be_visible()
    assert_presentable(page)


def test_search_and_leaderboards_work_without_scripts(author, open_page):
    make_work(author, title="Meadow")
    make_work(author, title="Harbour")
    page = open_page(java_script_enabled=False, size=DESKTOP)
    page.goto("/")
    page.get_by_role("searchbox").fill("mead")
    page.keyboard.press("Enter")
    expect(page.locator("[data-cards] h3")).to_have_text(["Meadow"])
    page.get_by_role("link", name="Meadow", exact=True).click()
    page.get_by_label("This week").check()
    page.get_by_role("button", name="Show", exact=True).click()
    expect(page).to_have_url(re.compile("period=week"))
    expect(page.get_by_label("This week")).to_be_checked()


def test_a_new_site_shows_each_work_as_it_becomes_ready(author, page):
    status.mark_loading()
    page.clock.install()
    page.goto("/")
    expect(page.get_by_text("The first pictures are being cut")).to_be_visible()
    make_work(author, title="First")
    page.clock.run_for(2500)
    expect(page.locator("[data-cards] h3")).to_have_text(["First"])
    make_work(author, title="Second")
    status.mark_done()
    page.clock.run_for(2500)
    expect(page.locator("[data-cards] h3")).to_have_text(["Second", "First"])


def test_a_visitor_likes_reports_and_remixes_a_work(author, page):
    work = make_work(author, levels=1, title=MARKUP, with_files=True, allow_remix=True)
    page.goto(f"/works/{work.id}")
    assert_presentable(page)

    with page.expect_response("**/like"):
        page.get_by_role("button", name="Like").click()
    page.reload()
    expect(page.get_by_role("button", name="Like 1", pressed=True)).to_be_visible()

    page.route("**/like", lambda route: route.abort())
    page.get_by_role("button", name="Like").click()
    expect(page.locator(".toast--error")).to_be_visible()
    expect(page.get_by_role("button", name="Like 1", pressed=True)).to_be_visible()

    page.get_by_role("button", name="Report").click()
    page.get_by_label("Spam or advertising").check()
    page.get_by_label("Details").fill("An advert")
    assert_accessible(page)
    page.get_by_role("button", name="Send report").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert list(Report.objects.values_list("reason", "note")) == [("spam", "An advert")]

    page.get_by_role("button", name="Remix").click()
    expect(page).to_have_url(re.compile("/studio/."))


def test_a_leaderboard_leads_to_a_profile(author, open_page, make_player, api, clock):
    work = make_work(author)
    make_work(author, title="Another")
    second = work.levels.get(position=2)
    Game(api(make_player(name=MARKUP[:40])), work, levelId=second.id).clear(clock, 42_000)
    climber = make_player()
    climb = Game(api(climber), work, levelId=second.id)
    Attempt.objects.filter(player=climber).update(grid_size=3, initial_tiles=ALMOST_CLEARED)
    climb.fetch()
    climb.clear(clock)
    Game(api(make_player()), work, levelId=second.id).clear(clock, 50_000)
    page = open_page(size=DESKTOP, color_scheme="dark")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/works/{work.id}?level={work.levels.get(position=1).id}")
    expect(page.get_by_text("No times here yet")).to_be_visible()
    expect(page.locator("[data-region=variants]")).to_be_hidden()

    page.get_by_role("button", name="Share").click()
    expect(page.locator(".toast--success")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url.partition("?")[0]

    page.get_by_role("combobox", name="Level").select_option(second.id)
    expect(page.get_by_label("4×4")).to_be_checked()
    expect(page.locator(".leaderboard__time")).to_have_text(["0:42.0", "0:50.0"])
    page.get_by_label("4×4").focus()
    with page.expect_response("**/works/*variant=*"):
        page.get_by_label("4×4").dispatch_event("change")
    expect(page.locator("[data-region=ranking]")).not_to_have_attribute("aria-busy", "true")
    expect(page.get_by_label("4×4")).to_be_focused()
    assert_presentable(page)
    page.locator(".leaderboard__name").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP[:40])
    expect(page.locator(".best-time")).to_contain_text("0:42.0")
    assert_presentable(page)


def test_a_wide_screen_shows_the_search_box_and_the_leaderboard_at_once(author, open_page):
    work = make_work(author, with_files=True, tags=[f"a rather long tag {n}" for n in range(12)])
    page = open_page(size=DESKTOP)
    page.goto("/")
    assert page.get_by_role("searchbox").bounding_box()["width"] > 400
    page.goto(f"/works/{work.id}")
    expect(page.locator("#leaderboard")).to_be_in_viewport(ratio=1)
