"""The three props, on the page."""

from playwright.sync_api import expect

from tests.support.board import WITH_PAIR
from tests.support.play import hold_requests, mute_socket, until


def test_a_hint_shows_a_move_and_never_makes_it(start_game):
    game = start_game(WITH_PAIR)
    game.ask_for("Hint")
    expect(game.page.locator("[data-balance]")).to_have_text("10")
    assert game.is_paused()
    game.confirm()

    expect(game.page.get_by_text("Hint: move row 3, column 2 to row 2, column 1")).to_be_attached()
    home = game.page.locator(".board-hint-home").bounding_box()
    assert home["y"] < game.board.centres()[3]["y"] < home["y"] + home["height"]
    assert (game.board.tiles(), game.balance(), game.is_paused()) == (WITH_PAIR, 9, False)


def test_cancelling_a_dialog_costs_nothing_and_resumes(start_game):
    game = start_game()
    game.ask_for("Freeze")
    game.page.keyboard.press("Escape")
    game.board.ready()
    expect(game.button("Freeze")).to_be_focused()
    assert (game.balance(), game.is_paused()) == (10, False)


def test_the_original_never_unpauses_between_dialog_and_overlay(start_game, clock):
    game = start_game(WITH_PAIR)
    resumes = []
    game.page.on(
        "request", lambda sent: '"paused":false' in (sent.post_data or "") and resumes.append(sent)
    )
    game.ask_for("Original")
    paused_at = game.level()["pauseStartedAtMs"]
    clock.advance(5_000)
    game.confirm()

    expect(game.page.locator(".board-original")).to_be_visible()
    game.board.drag(0, 1)
    assert game.board.tiles() == WITH_PAIR
    assert (resumes, game.level()["pauseStartedAtMs"]) == ([], paused_at)

    game.button("Original").click()
    game.board.ready()
    expect(game.page.locator(".board-original")).to_have_count(0)
    assert (game.balance(), game.level()["remainingMs"]) == (9, 300_000)


def test_a_freeze_shows_frost_and_its_time_and_holds_the_countdown(start_game):
    game = start_game(prepare=lambda page: page.clock.install())
    game.ask_for("Freeze")
    game.page.clock.pause_at(game.page.evaluate("Date.now() / 1000 + 5"))
    game.confirm()
    expect(game.page.locator(".board-frost")).to_be_visible()
    game.page.clock.run_for(4_500)
    expect(game.page.get_by_text("Frozen 6 s")).to_be_visible()
    expect(game.page.get_by_role("timer")).to_have_text("5:00")
    game.page.clock.run_for(8_000)
    expect(game.page.locator(".board-frost")).to_be_hidden()
    expect(game.page.get_by_role("timer")).to_have_text("4:58")


def test_an_empty_wallet_keeps_the_dialog_open_and_the_clock_paused(start_game, settings):
    settings.STARTER_POINTS = 0
    game = start_game()
    game.ask_for("Hint")
    game.confirm()
    expect(game.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("no light points")
    game.board.expect_covered()
    assert (game.is_paused(), game.level()["propsUsed"]) == (True, [])


def test_a_purchase_whose_reply_was_lost_is_not_charged_again(start_game):
    def lose_reply(route):
        route.fetch()
        route.abort()

    game = start_game(prepare=mute_socket)
    game.page.route("**/props", lose_reply, times=1)
    game.ask_for("Hint")
    game.page.route("**/pause", lambda route: route.abort())
    game.confirm()
    expect(game.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("No connection")
    game.confirm()
    expect(game.page.locator("dialog")).to_have_count(0)
    game.page.unroute("**/pause")
    expect(game.page.locator(".board-hint-home")).to_be_visible()
    assert (game.balance(), game.is_paused()) == (9, False)


def test_the_deadline_race_shows_the_failure_and_no_frost(start_game, clock):
    game = start_game(prepare=mute_socket)
    game.page.route("**/pause", lambda route: route.abort())
    purchases = hold_requests(game.page, "**/props")
    game.button("Freeze").click()
    expect(game.page.get_by_text("The clock is still running")).to_be_visible()
    game.confirm()
    until(game.page, lambda: purchases)
    clock.advance(300_000)
    purchases.pop().continue_()

    expect(game.page.get_by_role("dialog")).to_have_accessible_name("Time is up")
    expect(game.page.locator(".board-frost")).to_be_hidden()
    entries = game.client.get("/api/wallet/entries").json()["results"]
    assert [entry["amount"] for entry in entries] == [1, -1, 10]
