"""What a new player is taught, shown and given."""

import pytest
from playwright.sync_api import expect

from puzzle_runtime.tiles.models import Run
from support.works import make_work
from tests.support.axe import assert_accessible
from tests.support.board import ALMOST_CLEARED, Board
from tests.support.runs import Game


@pytest.fixture
def work(site, make_player):
    return make_work(make_player(), levels=1, title="Reef", with_files=True)


def test_a_first_visit_teaches_three_moves_before_any_run_starts(open_page, work):
    page = open_page(first_visit=True, touch=True)
    page.goto(f"/works/{work.id}/play")
    lesson = Board(page, touch=True)
    lesson.element = page.locator(".lesson .board")
    expect(page.get_by_text("Drag piece 8")).to_be_visible()
    assert_accessible(page)
    lesson.drag(0, 3)
    assert lesson.tiles() == ALMOST_CLEARED
    lesson.drag(8, 7)
    expect(page.get_by_text("tap piece 1")).to_be_visible()
    lesson.swap(2, 0)
    expect(page.get_by_text("move as one")).to_be_visible()
    lesson.drag(4, 1)
    assert not Run.objects.exists()
    page.get_by_role("button", name="Start").click()
    Board(page).ready()
    expect(page.get_by_role("gridcell").first).to_be_focused()


def test_the_lesson_can_be_skipped_and_comes_only_once(open_page, work):
    page = open_page(first_visit=True)
    page.goto(f"/works/{work.id}/play")
    page.get_by_role("button", name="Skip").click()
    Board(page).ready()
    page.goto(f"/works/{work.id}/relaxed")
    Board(page).ready()


def test_the_clock_can_be_hidden_and_still_paused(start_game):
    game = start_game()
    game.button("Settings").click()
    game.page.get_by_role("switch", name="Hide the clock").check()
    game.button("Done").click()
    expect(game.page.get_by_role("timer")).to_be_hidden()
    game.button("Pause").click()
    expect(game.button("Resume")).to_be_visible()


def test_an_empty_wallet_links_to_how_points_are_earned(start_game, settings):
    settings.STARTER_POINTS = 0
    game = start_game()
    expect(game.page.locator(".play-price")).to_have_text(["1", "1", "1"])
    game.ask_for("Hint")
    game.page.get_by_role("dialog").get_by_role("link", name="How to earn more").click()
    expect(game.page.get_by_role("heading", name="How to earn more")).to_be_visible()


def test_a_result_rewards_a_guest_who_can_name_their_row(page, work, api, make_player, clock):
    for _ in range(8):
        Game(api(make_player()), work).clear(clock)
    make_player("taken")
    page.goto(f"/works/{work.id}/play")
    board = Board(page).ready()
    clock.advance(60_000)
    board.solve()
    expect(page.get_by_role("img", name="of 3 stars")).to_be_in_viewport()
    expect(page.locator(".reward")).to_contain_text("+1 light point")
    expect(page.get_by_role("heading", name="You finished Reef")).to_be_in_viewport()
    mine = page.locator(".leaderboard__row--me")
    expect(mine.get_by_text("you", exact=True)).to_be_in_viewport(ratio=1)
    sign_up = page.get_by_role("link", name="Sign up")
    expect(sign_up).to_have_attribute("href", f"/accounts/signup/?next=%2Fplay%2F{board.run_id}")
    assert_accessible(page)

    page.get_by_role("button", name="Choose a name").click()
    page.get_by_role("textbox").fill("taken")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("another player's username")
    page.get_by_role("textbox").fill("Mo")
    page.get_by_role("button", name="Save").click()
    expect(mine.get_by_role("link")).to_have_text("Mo")
    assert page.request.get("/api/me").json()["user"]["name"] == "Mo"


def test_a_finale_is_shown_and_then_the_players_own_row(start_game, clock):
    game = start_game(ALMOST_CLEARED, size=(360, 640), reduced_motion="reduce")
    clock.advance(20_000)
    game.board.solve()
    expect(game.page.locator(".finale")).to_be_in_viewport()
    expect(game.page.locator(".leaderboard__row--me")).to_be_in_viewport(ratio=0.9)
