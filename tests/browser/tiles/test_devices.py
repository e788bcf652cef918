"""One run on two devices."""

import pytest
from playwright.sync_api import expect

from tests.support.board import AFTER_PAIR_DRAG, WITH_PAIR, Board
from tests.support.play import hold_requests, mute_socket, until


@pytest.fixture
def take_over(open_page):
    def on_another_device(game):
        page = open_page(game.player)
        page.goto(game.page.url)
        page.get_by_role("button", name="Continue here").click()
        return Board(page).ready()

    return on_another_device


def last_move(game):
    move = game.level()["moves"][-1]
    return move["kind"], move["from"], move["to"]


def test_a_running_device_hands_its_last_moves_to_the_one_that_takes_over(start_game, take_over):
    game = start_game(WITH_PAIR)
    game.board.drag(0, 1)
    saves = hold_requests(game.page, "**/moves")
    taker = take_over(game)
    until(game.page, lambda: saves)
    centres = taker.centres()
    taker.carry(centres[0], centres[3])
    saves.pop().continue_()

    expect(taker.page.locator(".toast")).to_contain_text("last moves")
    taker.let_go()
    assert taker.tiles() == AFTER_PAIR_DRAG
    expect(game.button("Continue here")).to_be_visible()


def test_where_both_moved_on_the_device_in_play_wins_and_saves_again(start_game, take_over):
    game = start_game(WITH_PAIR, prepare=mute_socket)
    game.page.context.set_offline(True)
    game.board.drag(0, 1)
    taker = take_over(game)
    taker.swap(3, 4)
    played = taker.tiles()

    game.page.context.set_offline(False)
    expect(game.button("Continue here")).to_be_visible()
    until(game.page, lambda: last_move(game) == ("swap", 3, 4))
    assert taker.ready().tiles() == played

    game.button("Continue here").click()
    assert game.board.ready().tiles() == played
    game.board.swap(4, 5)
    game.set_hidden(True)
    until(game.page, lambda: last_move(game) == ("swap", 4, 5))


def test_a_page_that_slept_through_a_takeover_asks_before_it_resumes(start_game, take_over):
    game = start_game(WITH_PAIR, prepare=mute_socket)
    game.set_hidden(True)
    until(game.page, game.is_paused)
    taker = take_over(game)
    game.set_hidden(False)
    expect(game.page.get_by_text("The clock is running in another tab")).to_be_visible()

    # A claim that got no answer ends when the player leaves again.
    game.page.route("**/pause", lambda route: route.abort())
    game.button("Continue here").click()
    expect(game.page.get_by_text("No connection. Trying again.")).to_be_visible()
    game.set_hidden(True)
    game.set_hidden(False)
    game.page.unroute("**/pause")

    taker.drag(0, 1)
    game.button("Continue here").click()
    taker.expect_covered()
    until(game.page, lambda: last_move(game) == ("drag", 0, 1))
