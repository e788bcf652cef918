"""Runs that the browser referees: Relaxed play and a creator's playtest."""

from playwright.sync_api import expect

from support.works import make_work
from tests.support.board import Board


def api_calls(page):
    calls = []
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    return calls


def test_relaxed_play_has_undo_redo_any_grid_and_no_clock_or_server(page, make_player):
    work = make_work(make_player(), levels=2, with_files=True)
    calls, board = api_calls(page), Board(page)
    page.goto(f"/works/{work.id}/relaxed?grid=7")
    dealt = board.ready().tiles()
    assert len(dealt) == 49
    expect(page.get_by_role("timer")).to_be_hidden()
    expect(page.get_by_role("button", name="Freeze")).to_be_disabled()

    board.drag(0, 48)
    moved = board.tiles()
    page.get_by_role("button", name="Undo").click()
    assert board.tiles() == dealt != moved
    page.keyboard.press("Control+Shift+Z")
    assert board.tiles() == moved
    page.reload()
    assert board.ready().tiles() == moved

    page.get_by_label("Grid").select_option("3")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    board.solve()
    page.get_by_role("button", name="Next level").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Level 2")
    assert (len(board.ready().tiles()), calls) == (9, [])


def test_a_playtest_follows_the_ladder_with_free_props_and_a_local_leaderboard(
    open_page, make_player
):
    author = make_player()
    draft = make_work(author, levels=2, published=False, with_files=True)
    page = open_page(author)
    page.clock.install()
    calls, board = api_calls(page), Board(page)
    page.goto(f"/works/{draft.id}/playtest")
    board.ready()
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("light point")
    page.get_by_role("button", name="Show hint").click()
    board.solve()
    expect(page.locator(".leaderboard__row--me")).to_contain_text("This time")

    page.get_by_role("button", name="Next level").click()
    assert len(board.ready().tiles()) == 16
    page.clock.fast_forward(300_000)
    page.get_by_role("button", name="Restart").click()
    assert (len(board.ready().tiles()), calls) == (16, [])


def test_relaxed_play_goes_on_where_it_stopped_and_wipes_no_level(page, make_player):
    work = make_work(make_player(), levels=2, with_files=True)
    first, second = work.levels.order_by("position")
    board = Board(page)
    page.goto(f"/works/{work.id}/relaxed?grid=3&level={second.id}")
    board.ready().swap(0, 1)
    half_solved = board.tiles()

    for path, link in [(f"/works/{work.id}", "Relaxed"), ("/", "Continue")]:
        page.goto(path)
        page.get_by_role("link", name=link).first.click()
        assert board.ready().tiles() == half_solved

    page.goto(f"/works/{work.id}/relaxed?level={first.id}")
    board.solve()
    page.get_by_role("button", name="Next level").click()
    assert board.ready().tiles() == half_solved
    board.solve()
    page.goto("/")
    expect(page.get_by_role("link", name="Play now")).to_be_visible()


def test_continue_keeps_a_half_solved_level_while_others_are_played(page, make_player):
    work = make_work(make_player(), levels=3, with_files=True)
    first, second, last = work.levels.order_by("position")
    board = Board(page)
    page.goto(f"/works/{work.id}/relaxed?grid=4&level={second.id}")
    board.ready().swap(0, 1)
    half_solved = board.tiles()
    page.goto(f"/works/{work.id}/relaxed?grid=3&level={last.id}")
    board.ready().solve()
    page.goto(f"/works/{work.id}/relaxed?grid=5&level={first.id}")
    board.ready().swap(0, 1)

    page.goto("/")
    expect(page.locator(".unfinished__run")).to_contain_text(["Level 1 · 5×5", "Level 2 · 4×4"])
    expect(page.locator(".unfinished__run")).to_have_count(2)
    page.get_by_role("link", name="Level 2").click()
    assert board.ready().tiles() == half_solved
