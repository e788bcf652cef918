import re
from datetime import datetime

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.tasks import end_removed_attempts
from support.works import make_work
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.browser import DESKTOP
from tests.support.daily import go_to_day, paid
from tests.support.runs import Game
from works.services.publishing import take_down


@pytest.fixture
def work(site, make_player, clock):
    return make_work(make_player(), levels=1, with_files=True)


@pytest.fixture
def rival(api, make_player, work, clock):
    game = Game(api(make_player("ada")), work)
    game.clear(clock, after_ms=200_000)
    return game


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_player_plays_the_daily_claims_and_sees_the_medal(open_page, make_player, work, clock):
    date, player = go_to_day(clock), make_player()
    page = open_page(player, timezone_id="Pacific/Kiritimati")
    page.clock.set_system_time(datetime.fromisoformat("2041-06-01T00:00Z"))
    page.goto("/daily")
    expect(page.locator("time")).to_have_attribute("datetime", date)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"12:00:00|11:5\d:\d\d"))
    button(page, "Start").click()

    board = Board(page).ready()
    tiles = board.tiles()
    board.swap(0, 1)
    page.reload()
    assert board.ready().tiles() == [tiles[1], tiles[0], *tiles[2:]]
    clock.advance(60_000)
    board.solve()
    expect(page.locator("[data-part=goal-text]")).to_have_text("100%")
    expect(page.locator(".daily-result")).to_contain_text("1470")
    page.get_by_role("link", name="Done").click()

    expect(page.locator(".leaderboard__row--me .rank")).to_have_attribute("data-rank", "1")
    expect(page.locator(".nav-dot")).to_be_visible()
    assert_accessible(page)
    button(page, "Claim").click()
    expect(button(page, "Claimed")).to_be_disabled()
    expect(page.locator(".nav-dot")).to_have_count(0)
    expect(page.locator("[data-wallet-balance]")).to_have_text("14")
    assert paid(player, "daily_reward") == [2]


def test_a_takedown_in_mid_play_leads_to_the_reward(page, work, clock):
    page.goto("/daily")
    button(page, "Start").click()
    Board(page).ready()
    take_down(work=work, reason="", now_ms=clock.now)
    end_removed_attempts()
    expect(page.get_by_text("The reward is yours all the same.")).to_be_visible()
    expect(button(page, "Claim")).to_be_enabled()


def test_a_visitors_first_clear_unlocks_an_achievement(page, work, clock):
    page.goto(f"/works/{work.id}/play")
    board = Board(page).ready()
    clock.advance(20_000)
    board.solve()
    expect(page.locator(".toast")).to_contain_text("Achievement unlocked: First light")
    page.goto(f"/players/{page.request.get('/api/me').json()['user']['userId']}")
    expect(page.locator(".achievement--unlocked")).to_contain_text("First light")
    expect(page.locator("[data-achievement=clears_25]")).to_contain_text("1/25")
    assert_accessible(page)


def test_publishing_tells_of_its_achievement_at_once(open_page, make_player):
    author = make_player()
    draft = make_work(author, levels=1, with_files=True, published=False)
    page = open_page(author)
    page.goto(f"/studio/{draft.id}")
    button(page, "Publish").click()
    button(page.get_by_role("dialog"), "Publish").click()
    expect(page.locator(".toast")).to_contain_text("Achievement unlocked: Opening night")


def test_a_leaderboard_row_is_scrubbed_to_the_solved_board(open_page, work, rival):
    page, total = open_page(size=DESKTOP, reduced_motion="reduce"), len(rival.level["moves"])
    page.goto(f"/works/{work.id}")
    page.get_by_role("link", name="Watch the replay").click()
    board, move = page.locator("[data-board]"), page.locator("[data-part=move]")
    button(page, "Next move").click()
    expect(move).to_have_text(f"Move 1 of {total}")
    expect(board).to_have_attribute("data-status", "playing")
    assert_accessible(page)

    page.get_by_text("8×").click()
    button(page, "Play").click()
    expect(move).to_have_text(f"Move {total - 1} of {total}")
    button(page, "Pause").click()

    box = page.get_by_role("slider").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 10, box["y"] + 20, steps=3)
    page.mouse.up()
    expect(board).to_have_attribute("data-whole", "")
    expect(page.locator("[data-part=time]")).to_have_text("3:20.0")


def test_a_visitor_races_a_ghost_from_a_shared_link(open_page, rival):
    sharer = open_page(permissions=["clipboard-read", "clipboard-write"])
    sharer.goto(f"/replays/{rival.level['attemptId']}")
    sharer.locator("[data-board]").wait_for()
    button(sharer, "Share").click()
    expect(sharer.locator(".toast")).to_be_visible()
    link = sharer.evaluate("navigator.clipboard.readText()")
    sharer.close()

    page = open_page()
    page.goto(link)
    button(page, "Start").click()
    board = Board(page).ready()
    assert board.tiles() == rival.level["initialTiles"]
    ghost = page.locator("[data-part=ghost-text]")
    expect(ghost).to_have_text(re.compile(r"^[1-9]\d* moves?$"))
    board.solve()
    expect(page.get_by_text("You beat ada by")).to_be_visible()
    assert page.request.get("/api/me").json() == {"user": None}


def test_each_rival_has_a_save_and_a_race_with_props_is_marked_and_no_best(
    page, api, make_player, work, rival, clock
):
    other = Game(api(make_player("bea")), work)
    other.clear(clock)
    dealt = rival.level["initialTiles"]
    Attempt.objects.update(initial_tiles=dealt, moves=rival.level["moves"])

    def race(game):
        page.goto(reverse("race", args=[game.level["attemptId"]]))
        button(page, "Start").click()
        return Board(page).ready()

    race(rival).swap(0, 1)
    assert race(other).tiles() == dealt
    board = race(rival)
    assert board.tiles() == [dealt[1], dealt[0], *dealt[2:]]
    button(page, "Hint").click()
    button(page, "Show hint").click()
    board.solve()
    expect(page.get_by_text("You used free props")).to_be_visible()
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "scores" in key]


def test_a_race_that_the_first_release_saved_as_practice_goes_on(page, rival):
    page.goto(reverse("race", args=[rival.level["attemptId"]]))
    button(page, "Start").click()
    board = Board(page).ready()
    board.swap(0, 1)
    moved, address = board.tiles(), page.url
    page.goto("/modes")
    page.evaluate(
        """sheet => {
            for (const key of Object.keys(localStorage).filter(key => key.includes(".race."))) {
                localStorage[key.replace(/race\\..*/, `practice.${sheet}`)] = localStorage[key];
                localStorage.removeItem(key);
            }
        }""",
        rival.level["sheetUrl"].split("?")[0],
    )
    page.goto(address)
    button(page, "Start").click()
    assert board.ready().tiles() == moved
