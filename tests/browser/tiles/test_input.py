"""Every device on the real board, and the faults that players report in other puzzle games."""

import json
import queue
import random
import threading
import time

import pytest
from playwright.sync_api import expect
from websockets.sync.server import serve

from support.works import make_work
from tests.support.board import AFTER_PAIR_DRAG, WITH_PAIR, Board
from tests.support.play import until


def test_a_group_shows_where_it_will_land_and_a_drop_off_the_board_is_clamped(start_game):
    game = start_game(WITH_PAIR)
    centres = game.board.centres()
    game.board.carry(centres[0], {"x": 389, "y": 5})
    expect(game.page.locator(".board-landing")).to_have_css(
        "transform", "matrix(1, 0, 0, 1, 123, 0)"
    )
    game.board.let_go()
    assert game.board.tiles() == AFTER_PAIR_DRAG


def test_a_swap_tears_a_piece_from_its_group_and_a_merge_is_announced(start_game):
    game = start_game(WITH_PAIR)
    game.board.swap(1, 6)
    expect(game.page.get_by_role("gridcell").first).to_have_accessible_name(
        "row 1, column 1: at home"
    )
    game.board.swap(6, 1)
    expect(game.page.get_by_role("gridcell").first).to_have_accessible_name(
        "row 1, column 1: at home, in a group of 2"
    )
    expect(game.page.locator("[data-announcer=polite]")).to_contain_text("a group of 2")


def test_a_carried_group_stays_under_the_pointer(start_game):
    game = start_game(WITH_PAIR)
    grip, board = game.board.centres()[0], game.board.element.bounding_box()
    game.board.carry(grip, {"x": grip["x"] + 40, "y": grip["y"] + 150})
    held = game.page.locator(".board-lifted canvas").bounding_box()
    assert (held["x"] - board["x"], held["y"] - board["y"]) == pytest.approx((40, 150), abs=1)


def swipe_down(board, seconds_a_step):
    """The events' own times set the speed, however busy the machine is."""
    devtools, start = board.page.context.new_cdp_session(board.page), board.centres()[0]
    began = time.time()
    for step, event in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
        points = [] if event == "touchEnd" else [start | {"y": start["y"] + 60 * step}]
        stamp = began + (step - 5) * seconds_a_step
        touch = {"type": event, "touchPoints": points, "timestamp": stamp}
        devtools.send("Input.dispatchTouchEvent", touch)


def test_the_tap_after_a_flick_or_a_slow_drag_clicks_once(start_game):
    game = start_game(WITH_PAIR, touch=True)
    page = game.page
    page.evaluate(
        """() => {
            window.clicks = [];
            addEventListener("click", (event) => {
                window.clicks.push(event.target.closest("button, h1")?.localName);
                event.stopPropagation();
            }, true);
        }"""
    )
    box = game.button("Settings").bounding_box()
    button = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for seconds_a_step in [0.008, 0.2]:
        swipe_down(game.board, seconds_a_step)
        page.touchscreen.tap(**button)
        # Input arrives in order, so every click of the tap comes before this one.
        page.get_by_role("heading", level=1).tap()
        until(page, lambda: page.evaluate("clicks.includes('h1')"))
        assert page.evaluate("clicks.splice(0)") == ["button", "h1"]


def test_the_tap_after_a_flick_opens_a_list(open_page, make_player):
    work, page = make_work(make_player(), levels=1, with_files=True), open_page(touch=True)
    page.goto(f"/works/{work.id}/relaxed?grid=4")
    swipe_down(Board(page).ready(), 0.008)
    page.get_by_label("Grid").tap()
    expect(page.locator("select:open")).to_have_count(1)


def test_the_page_neither_scrolls_nor_refreshes_under_a_touch_drag(start_game):
    game = start_game(WITH_PAIR, touch=True)
    game.page.evaluate("addEventListener('pointercancel', () => window.stolen = true)")
    game.board.carry(game.board.centres()[2], {"x": 380, "y": 840})
    game.board.let_go()
    assert game.board.tiles()[8] == WITH_PAIR[2]
    assert game.page.evaluate(
        """[window.stolen ?? false, scrollY, document.documentElement.scrollHeight - innerHeight,
            getComputedStyle(document.documentElement).overscrollBehaviorY]"""
    ) == [False, 0, 0, "none"]


def test_outside_chromium_a_touch_on_a_piece_is_kept_from_the_browsers_gestures(start_game):
    game = start_game(WITH_PAIR, touch=True, user_agent="Mozilla/5.0 (iPhone) Safari/604.1")
    game.page.evaluate("addEventListener('touchstart', (e) => window.kept = e.defaultPrevented)")
    game.board.drag(0, 1)
    assert game.page.evaluate("window.kept")
    assert game.board.tiles() == AFTER_PAIR_DRAG


def test_a_second_finger_or_any_other_interruption_leaves_no_piece_stuck(start_game):
    game = start_game(WITH_PAIR, touch=True)
    board, centres = game.board, game.board.centres()
    lifted = game.page.locator(".board-lifted")
    for interrupt in (
        lambda: board.fingers("touchStart", centres[4], centres[8]),
        lambda: game.page.keyboard.press("Escape"),
        lambda: game.page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        board.carry(centres[0], centres[4])
        expect(lifted).to_have_count(1)
        interrupt()
        expect(lifted).to_have_count(0)
        board.let_go()
    board.carry(centres[0], centres[4])
    board.fingers("touchCancel")
    expect(game.page.locator(".board-sprites > *")).to_have_count(0)
    assert board.tiles() == WITH_PAIR
    board.drag(0, 1)
    assert board.tiles() == AFTER_PAIR_DRAG


def test_an_unsteady_tap_makes_no_piece_jump_or_vanish(start_game):
    game = start_game(WITH_PAIR, touch=True)
    before, centre = game.painted(), game.board.centres()[4]
    game.board.carry(centre, {"x": centre["x"] + 5, "y": centre["y"] - 4})
    assert game.painted() == before
    expect(game.page.locator(".board-sprites > *")).to_have_count(0)
    game.board.let_go()
    expect(game.page.locator(".board-selected")).to_have_count(1)
    assert (game.painted(), game.board.tiles()) == (before, WITH_PAIR)


def test_quick_repeated_swaps_duplicate_no_tile(start_game):
    game = start_game(WITH_PAIR, touch=True)
    before = game.painted()
    game.board.tap(*[0, 4, 4, 8] * 6)
    expect(game.page.locator(".board-sprites > *")).to_have_count(0)
    assert (game.board.tiles(), game.painted()) == (WITH_PAIR, before)


def test_a_pen_drags(start_game):
    game = start_game(WITH_PAIR)
    devtools, centres = game.page.context.new_cdp_session(game.page), game.board.centres()
    for event, cell in [("mousePressed", 0), ("mouseMoved", 1), ("mouseReleased", 1)]:
        pen = {"type": event, "pointerType": "pen", "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", pen | centres[cell])
    expect(game.board.element).to_have_attribute("data-device", "pen")
    assert game.board.tiles() == AFTER_PAIR_DRAG


def test_the_keyboard_moves_groups_whole_and_swaps(start_game):
    game = start_game(WITH_PAIR)

    def press(keys):
        for key in keys.split():
            game.page.keyboard.press(key)

    game.button("Settings").focus()
    press("Tab Space ArrowDown Escape ArrowUp")
    assert game.board.tiles() == WITH_PAIR
    press("Enter ArrowRight ArrowRight Enter")
    assert game.board.tiles() == AFTER_PAIR_DRAG
    expect(game.page.get_by_role("gridcell").nth(1)).to_be_focused()
    press("Shift+Space ArrowLeft Shift+Space")
    assert game.board.tiles()[:3] == [0, 5, 1]


class Tracker:
    """A motion-capture sender whose hand shakes by up to 3% of the board."""

    def __init__(self):
        self.outbox = queue.Queue()
        self.shake = random.Random(7)

    def stream(self, socket):
        for message in iter(self.outbox.get, None):
            socket.send(message)

    def hold(self, cell, grabs):
        for grab in grabs:
            x, y = (
                (place + 0.5) / 3 + self.shake.uniform(-0.03, 0.03)
                for place in (cell % 3, cell // 3)
            )
            self.outbox.put(json.dumps({"x": x, "y": y, "grab": grab == "x"}))


@pytest.fixture
def tracker():
    tracker = Tracker()
    with serve(tracker.stream, "127.0.0.1", 0, close_timeout=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        tracker.address = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        yield tracker
        tracker.outbox.put(None)


def test_a_jittery_tracked_hand_drags_a_group_and_losing_it_cancels(start_game, tracker):
    game = start_game(WITH_PAIR, prepare=lambda page: page.clock.install(time=0))
    # A hand is lost after a second without a frame. Here that second passes only on request.
    game.page.clock.pause_at(60)
    game.page.evaluate(
        """async (motionCaptureUrl) =>
            (await import("#js/shell/settings.js")).updateSettings({motionCaptureUrl})""",
        tracker.address,
    )
    tracker.hold(4, "....x....")
    tracker.outbox.put("not a frame")
    tracker.hold(1, "....xxxxx")
    tracker.hold(5, "xxx.xxx")
    tracker.hold(2, "xxxx....")
    expect(game.page.locator("[data-hand-cursor=open]")).to_be_visible()
    until(game.page, lambda: game.board.tiles() != WITH_PAIR)
    assert game.board.tiles() == AFTER_PAIR_DRAG

    tracker.hold(1, "...xxxx")
    tracker.hold(4, "xxxx")
    expect(game.page.locator(".board-lifted")).to_have_count(1)
    lost = game.page.locator("[data-hand-cursor=lost]")
    until(game.page, lambda: game.page.clock.run_for(1000) or lost.count())
    expect(game.page.locator(".board-lifted")).to_have_count(0)
    assert game.board.tiles() == AFTER_PAIR_DRAG
