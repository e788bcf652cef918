"""No point, turn or second is lost by accident."""

from playwright.sync_api import expect

from tests.support.board import ALMOST_CLEARED, WITH_PAIR
from tests.support.play import mute_socket, until


def centre_of(locator):
    locator.click(trial=True)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_buys_nothing_unseen_and_closes_nothing_paid(start_game):
    game = start_game(touch=True, reduced_motion="reduce")
    game.page.mouse.dblclick(*centre_of(game.button("Freeze")))
    game.button("Cancel").click()
    assert game.balance() == 10

    game.ask_for("Original")
    game.page.mouse.dblclick(*centre_of(game.button("Show original")), delay=60)
    expect(game.page.locator(".board-original")).to_have_css("opacity", "1")
    expect(game.page.locator("dialog")).to_have_count(0)
    expect(game.page.locator(".play-balance [data-points]")).to_have_text("9")


def test_a_double_tap_on_next_level_opens_no_prop(start_game):
    game = start_game(ALMOST_CLEARED, levels=2, reduced_motion="reduce")
    game.board.solve()
    game.button("Next level").click()
    is_open_to_taps = game.page.wait_for_function(
        """() => document.querySelectorAll("[role=gridcell]").length === 16
            && getComputedStyle(document.querySelector("[data-part=hint]")).pointerEvents"""
    )
    assert is_open_to_taps.json_value() == "none"


def test_a_paid_hint_outlives_a_tap_and_is_shown_again_for_free(start_game):
    game = start_game(WITH_PAIR)
    game.button("Hint").focus()
    for _ in range(8):
        game.page.keyboard.down("Enter")
    game.page.keyboard.up("Enter")
    assert game.balance() == 10
    game.confirm()
    frame = game.page.locator(".board-hint-home")
    expect(frame).to_be_visible()
    game.board.tap(4, 4)
    expect(frame).to_be_visible()
    game.button("Hint").click()
    assert (game.page.locator("dialog").count(), game.balance()) == (0, 9)
    game.board.drag(0, 1)
    expect(frame).to_have_count(0)


def test_space_at_a_timeout_does_not_restart(start_game, clock):
    game = start_game()
    clock.advance(300_000)
    assert game.level()["status"] == "failed"
    expect(game.page.get_by_role("dialog")).to_be_focused()
    for key in ["Space", "Enter", "Escape", "Escape", "Escape"]:
        game.page.keyboard.press(key)
    expect(game.button("Restart")).to_be_visible()
    assert game.level()["status"] == "failed"


def test_a_reload_or_a_change_of_language_leaves_the_clock_stopped(start_game):
    game = start_game()
    game.page.get_by_role("button", name="Pause").click()
    until(game.page, game.is_paused)
    game.page.reload()
    expect(game.button("Resume")).to_be_visible()
    assert game.is_paused()
    game.button("Resume").click()
    game.board.ready()

    game.button("Settings").click()
    game.page.get_by_text("简体中文").click()
    expect(game.page.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(game.page.locator(".play-cover button")).to_be_visible()
    assert game.is_paused()


def test_offline_at_zero_the_page_says_that_time_is_up(start_game):
    def prepare(page):
        mute_socket(page)
        page.clock.install()

    game = start_game(prepare=prepare)
    game.page.context.set_offline(True)
    game.page.clock.fast_forward(301_000)
    expect(game.page.get_by_role("heading", name="Time is up")).to_be_visible()
