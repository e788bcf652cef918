"""The play page when the server refuses, a reply is lost or the player has been elsewhere."""

from playwright.sync_api import expect

from support.works import make_work
from tests.support.board import AFTER_PAIR_DRAG, ALMOST_CLEARED, RUNS, WITH_PAIR, Board
from tests.support.play import hold_requests, mute_socket, until


def lose_reply(route):
    route.fetch()
    route.abort()


def test_a_phone_that_slept_through_play_elsewhere_wakes_to_the_newer_board(start_game):
    game = start_game(WITH_PAIR, prepare=mute_socket)
    game.set_hidden(True)
    until(game.page, game.is_paused)
    moves = [*game.level()["moves"], {"kind": "drag", "from": 0, "to": 1, "atMs": 0}]
    body = {"levelIndex": 1, "moves": moves}
    assert game.client.put(f"{RUNS}/{game.board.run_id}/moves", body, "json").status_code == 204
    game.set_hidden(False)
    assert game.board.ready().tiles() == AFTER_PAIR_DRAG


def test_a_purchase_whose_reply_was_lost_takes_effect_without_a_second_press(start_game):
    game = start_game(prepare=mute_socket)
    game.page.route("**/props", lose_reply)
    game.buy("Hint")
    expect(game.page.locator(".board-hint-home")).to_be_visible()
    assert (game.balance(), game.is_paused()) == (9, False)


def test_an_unanswered_purchase_is_not_charged_again_from_a_new_dialog(start_game):
    game = start_game(prepare=mute_socket)
    game.ask_for("Hint")
    game.page.route("**/pause", lambda route: route.abort())
    game.page.route("**/props", lose_reply, times=1)
    game.confirm()
    expect(game.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("No connection")
    game.button("Cancel").click()
    expect(game.page.locator("dialog")).to_have_count(0)
    game.buy("Hint")
    assert game.balance() == 9

    game.page.unroute("**/pause")
    game.board.ready().swap(0, 1)
    game.buy("Hint")
    assert game.balance() == 8


def test_an_original_that_was_paid_for_unanswered_is_not_closed_unseen(start_game):
    game = start_game(prepare=mute_socket)
    game.ask_for("Original")
    game.page.route("**/pause", lambda route: route.abort())
    game.page.route("**/props", lose_reply)
    game.confirm()
    expect(game.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("No connection")
    game.button("Cancel").click()
    expect(game.page.locator("dialog")).to_have_count(0)
    game.page.unroute("**/pause")
    expect(game.page.locator(".board-original")).to_be_visible()
    assert (game.balance(), game.is_paused()) == (9, True)


def test_a_rotation_leaves_no_unseen_selection(start_game):
    game = start_game(WITH_PAIR, touch=True)
    game.board.tap(0)
    game.page.set_viewport_size({"width": 844, "height": 390})
    expect(game.page.locator(".board-selected")).to_have_count(0)
    game.board.tap(8)
    assert game.board.tiles() == WITH_PAIR


def test_a_lost_session_stops_the_game_and_signing_in_leads_back_to_it(start_game):
    game = start_game(WITH_PAIR)
    game.board.drag(0, 1)
    address, cookies = game.page.url, game.page.context.cookies()
    run_id = game.board.run_id
    game.page.context.clear_cookies()
    game.button("Hint").click()
    expect(game.page.get_by_role("link", name="Sign in")).to_be_focused()
    expect(game.button("Hint")).to_be_disabled()

    game.page.get_by_role("link", name="Sign in").click()
    expect(game.page.locator("form input[name=next]").last).to_have_value(f"/play/{run_id}")
    game.page.context.add_cookies(cookies)
    game.page.goto(address)
    game.button("Resume").click()
    assert game.board.ready().tiles() == AFTER_PAIR_DRAG


def test_a_session_lost_at_the_clear_keeps_the_picture_and_the_moves(start_game, clock):
    game = start_game(ALMOST_CLEARED)
    cookies = game.page.context.cookies()
    game.page.context.clear_cookies()
    clock.advance(20_000)
    game.board.solve()
    expect(game.page.locator(".result").get_by_role("link", name="Sign in")).to_be_visible()
    expect(game.board.element.locator("canvas").first).to_be_visible()
    game.page.context.add_cookies(cookies)
    game.page.reload()
    expect(game.page.locator(".leaderboard__row--me")).to_contain_text("0:20.0")


def test_a_rate_limited_start_says_why_and_goes_on_by_itself(page, make_player):
    work = make_work(make_player(), levels=1, with_files=True)
    error = {"code": "rate_limited", "message": "Too many games. Wait a minute."}
    page.route(f"**{RUNS}", lambda route: route.fulfill(status=429, json={"error": error}))
    page.goto(f"/works/{work.id}/play")
    expect(page.get_by_text(error["message"])).to_be_visible()
    page.unroute(f"**{RUNS}")
    Board(page).ready()


def test_a_hint_outlasts_a_reload_until_the_next_move(start_game):
    game = start_game(WITH_PAIR, prepare=mute_socket)
    purchases = hold_requests(game.page, "**/props")
    game.ask_for("Hint")
    game.confirm()
    until(game.page, lambda: purchases)
    purchases.pop().fetch()
    game.page.reload()
    game.button("Resume").click()
    expect(game.page.locator(".board-hint-home")).to_be_visible()
    assert game.balance() == 9

    game.board.drag(0, 1)
    game.page.reload()
    assert game.board.ready().tiles() == AFTER_PAIR_DRAG
    expect(game.page.locator(".board-hint-home")).to_have_count(0)


def test_a_late_hint_ends_the_drag_and_outlasts_a_rotation(start_game):
    game = start_game(WITH_PAIR)
    page, purchases = game.page, hold_requests(game.page, "**/props")
    game.ask_for("Hint")
    game.confirm()
    until(page, lambda: purchases)
    request = purchases[0].request
    purchases[0].abort()
    game.button("Cancel").click()
    centres = game.board.ready().centres()
    game.board.carry(centres[0], centres[4])
    page.request.fetch(request)
    hint = page.locator(".board-hint-home")
    expect(hint).to_be_visible()
    game.board.let_go()
    assert game.board.tiles() == WITH_PAIR

    upright = game.board.element.get_attribute("style")
    page.set_viewport_size({"width": 640, "height": 320})
    expect(game.board.element).not_to_have_attribute("style", upright)
    expect(hint).to_be_visible()


def test_a_busy_server_is_called_busy_and_left_alone_as_long_as_it_asks(start_game, clock):
    game = start_game(ALMOST_CLEARED, prepare=lambda page: page.clock.install())
    page = game.page
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    headers = {"Retry-After": "20"}
    page.route("**/pause", lambda route: route.fulfill(status=429, headers=headers), times=1)
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_text("The server is busy. Trying again.")).to_be_visible()
    expect(page.get_by_text("Server busy. Your moves are kept.")).to_be_visible()
    page.clock.run_for(19_000)
    assert not game.is_paused()
    page.clock.run_for(1_000)
    game.button("Resume").click()
    expect(page.get_by_text("Server busy.")).to_be_hidden()

    page.route("**/clear", lambda route: route.fulfill(status=503, headers=headers), times=1)
    clock.advance(20_000)
    game.board.solve()
    expect(page.get_by_text("The server is busy. Your clear is kept")).to_be_attached()
    page.clock.run_for(20_000)
    expect(page.locator(".leaderboard__row--me")).to_contain_text("0:20.0")
