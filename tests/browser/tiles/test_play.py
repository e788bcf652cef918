"""A ranked run from its start to what comes after it."""

import re

import pytest
from playwright.sync_api import expect

from support.works import make_work
from tests.support.board import AFTER_PAIR_DRAG, ALMOST_CLEARED, RUNS, WITH_PAIR, Board
from tests.support.play import block_socket, hold_requests, mute_socket, overlap, until
from works.services.publishing import take_down


def test_a_guest_clears_two_levels_is_ranked_and_keeps_climbing(page, make_player, settings):
    settings.MIN_MOVE_MS = 0
    author = make_player()
    work = make_work(author, levels=2, tags=["reef"], with_files=True)
    make_work(author, levels=1, title="Kelp forest", tags=["reef"], with_files=True)
    board = Board(page)

    with page.expect_request(f"**{work.levels.get(position=2).picture.sheet_url(4)}"):
        page.goto(f"/works/{work.id}/play")
    run_id = board.ready().run_id
    board.solve()
    page.get_by_role("button", name="Next level").click()
    expect(page.get_by_role("gridcell")).to_have_count(16)
    board.solve()

    name = page.request.get("/api/me").json()["user"]["name"]
    expect(page.locator(".leaderboard__row--me")).to_contain_text(name)
    page.get_by_role("button", name="Keep climbing").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Level 3")
    assert (len(board.ready().tiles()), board.run_id) == (25, run_id)


def test_a_similar_work_can_be_started_from_level_1_as_a_new_run(start_game, make_player):
    work = make_work(make_player(), levels=1, tags=["reef"], with_files=True)
    other = make_work(make_player(), levels=1, title="Kelp", tags=["reef"], with_files=True)
    game = start_game(ALMOST_CLEARED, work=work)
    first_run = game.board.run_id
    game.board.solve()
    game.page.get_by_role("link", name="Start from level 1").click()
    run = game.client.get(f"{RUNS}/{game.board.ready().run_id}").json()
    assert (run["workId"], run["currentLevelIndex"]) == (other.id, 1)
    assert run["runId"] != first_run


def test_the_run_starts_only_once_the_tiles_have_loaded(open_page, make_player, api):
    player = make_player()
    work = make_work(make_player(), levels=1, with_files=True)
    page = open_page(player)
    sheets = hold_requests(page, f"**{work.levels.get().picture.sheet_url(3)}")
    page.goto(f"/works/{work.id}/play", wait_until="domcontentloaded")
    expect(page.locator("[data-board]")).to_be_attached()
    until(page, lambda: sheets)
    assert api(player).get(RUNS).json()["results"] == []
    sheets.pop().continue_()
    Board(page).ready()
    assert len(api(player).get(RUNS).json()["results"]) == 1


def test_no_move_waits_for_a_request_and_a_late_reply_changes_nothing(start_game):
    game = start_game(WITH_PAIR, prepare=block_socket)
    held = hold_requests(game.page, "**/api/**")
    refetch = until(game.page, lambda: held)[0]
    stale = refetch.fetch()

    game.board.drag(0, 1)
    assert game.board.tiles() == AFTER_PAIR_DRAG
    with game.page.expect_request(f"**{RUNS}/*"):
        refetch.fulfill(response=stale)
    assert game.board.tiles() == AFTER_PAIR_DRAG
    game.board.solve()


def test_the_leaderboard_marks_props_and_filters_them_out(start_game, clock):
    game = start_game(ALMOST_CLEARED)
    game.buy("Hint")
    clock.advance(42_300)
    game.board.solve()
    mine = game.page.locator(".leaderboard__row--me")
    expect(mine).to_contain_text("0:42.3")
    expect(mine.get_by_role("img", name="Used props")).to_be_visible()
    game.button("Without props").click()
    expect(game.page.get_by_text("No times here yet.")).to_be_visible()
    game.button("This week").click()
    expect(mine).to_be_visible()


def test_a_pushed_failure_keeps_the_board_and_restart_keeps_the_level(start_game, clock):
    game = start_game(levels=2, position=2)
    failed_run, tiles = game.board.run_id, game.board.tiles()
    clock.advance(300_000)
    assert game.level()["status"] == "failed"

    expect(game.page.get_by_role("dialog", name="Time is up")).to_be_visible()
    game.board.drag(0, 1)
    assert game.board.tiles() == tiles
    game.button("Restart").click()
    game.board.ready()
    expect(game.page.get_by_role("heading", level=1)).to_have_text("Level 2")
    assert game.board.run_id != failed_run
    assert game.board.tiles() == game.level()["initialTiles"]


def test_with_the_socket_blocked_the_page_learns_of_the_failure_at_zero(start_game, clock):
    def prepare(page):
        mute_socket(page)
        page.clock.install()

    game = start_game(prepare=prepare)
    game.page.clock.fast_forward(241_000)
    expect(game.page.locator("[aria-live=assertive]")).to_contain_text("seconds left")
    clock.advance(300_000)
    game.page.clock.fast_forward(60_000)
    game.board.expect_status("failed")


def test_a_clear_that_arrives_late_is_not_ranked_and_goes_on_as_a_new_run(start_game, clock):
    game = start_game(ALMOST_CLEARED, levels=2)
    first_run = game.board.run_id
    clears = hold_requests(game.page, "**/clear")
    game.board.solve()
    until(game.page, lambda: clears)
    clock.advance(300_000)
    assert game.level()["status"] == "failed"
    clears.pop().continue_()

    expect(game.page.get_by_role("heading", name="Cleared, not ranked")).to_be_visible()
    game.board.expect_status("cleared")
    game.page.get_by_role("link", name="Next level").click()
    assert len(game.board.ready().tiles()) == 16
    assert game.board.run_id != first_run


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_the_result_leaves_the_whole_picture_in_view(start_game, size):
    game = start_game(ALMOST_CLEARED, levels=2, size=size, reduced_motion="reduce")
    game.board.solve()
    expect(game.button("Next level")).to_be_in_viewport(ratio=1)
    expect(game.board.element).to_be_in_viewport(ratio=1)
    notice = game.page.evaluate(
        """async () => {
            (await import("#js/shell/toast.js")).toast("A reward with a name of some length.");
            return document.querySelector(".toast").getBoundingClientRect().toJSON();
        }"""
    )
    picture, result = game.board.element.bounding_box(), game.page.locator(".result").bounding_box()
    assert picture["width"] > 200
    assert not overlap(picture, result)
    controls = [
        control.bounding_box() for control in game.page.locator(".play-top > .button:visible").all()
    ]
    assert not any(overlap(notice, box) for box in [picture, result, *controls])


def test_a_takedown_in_mid_level_returns_home_with_a_notice(start_game, site, clock):
    game = start_game()
    take_down(work=game.work, reason="Not the author's picture.", now_ms=clock.now)
    expect(game.page).to_have_url(re.compile(rf"^{site.url}/(\?.*)?$"))
    expect(game.page.locator(".toast")).to_contain_text("no longer available")


def test_someone_elses_run_returns_home_with_a_notice(start_game, open_page, make_player):
    game = start_game()
    outsider = open_page(make_player())
    outsider.goto(game.page.url, wait_until="commit")
    expect(outsider.locator(".toast")).to_contain_text("no longer available")
    assert outsider.evaluate("location.pathname") == "/"
