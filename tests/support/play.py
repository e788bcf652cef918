"""A signed-in player at a published work, for the play page's browser tests."""

import pytest
from playwright.sync_api import expect

from support.works import make_work
from tests.support.board import RUNS, open_run


class GameOnPage:
    """One player's board in a page, and the same run as the server tells it."""

    def __init__(self, board, client, player, work):
        self.board = board
        self.page = board.page
        self.client = client
        self.player = player
        self.work = work

    def level(self):
        return self.client.get(f"{RUNS}/{self.board.run_id}").json()["currentLevel"]

    def is_paused(self):
        return self.level()["pauseStartedAtMs"] is not None

    def balance(self):
        return self.client.get("/api/wallet").json()["balance"]

    def painted(self):
        """The resting pieces' pixels."""
        return self.page.evaluate("document.querySelector('.board-pieces > canvas').toDataURL()")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def ask_for(self, prop):
        """Opens a prop's dialog and waits for its pause."""
        self.button(prop).click()
        expect(self.page.get_by_role("heading", name="Paused")).to_be_attached()

    def confirm(self):
        self.page.locator("dialog .button--primary").click()

    def buy(self, prop):
        self.ask_for(prop)
        self.confirm()
        expect(self.page.locator("dialog")).to_have_count(0)

    def set_hidden(self, hidden):
        """Headless pages are always visible, so the test says what the browser would."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


@pytest.fixture
def start_game(open_page, make_player, api, clock):
    """The server's clock stands still unless the test advances it."""

    def start(tiles=None, *, levels=1, position=1, prepare=None, work=None, **device):
        """`prepare(page)` runs before the page loads. `device` goes to `open_page`."""
        work = work or make_work(make_player(), levels=levels, with_files=True)
        player = make_player()
        page, client = open_page(player, **device), api(player)
        if prepare:
            prepare(page)
        level = work.levels.get(position=position)
        touch = device.get("touch", False)
        board = open_run(page, client, work, tiles=tiles, level=level, touch=touch)
        return GameOnPage(board, client, player, work)

    return start


def block_socket(page):
    page.route_web_socket("**/ws/runs/*", lambda socket: socket.close())


def mute_socket(page):
    """The socket opens, and then every push is lost."""
    page.route_web_socket("**/ws/runs/*", lambda socket: None)


def hold_requests(page, pattern):
    """Matching requests wait in the returned list until the test lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def until(page, condition):
    """Like `wait_until`, but lets Playwright deliver the page's events meanwhile."""
    for _ in range(1000):
        if value := condition():
            return value
        page.wait_for_timeout(20)
    raise AssertionError(f"{condition} never became true")


def overlap(one, other):
    """Whether two bounding boxes share any point."""
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in [("x", "width"), ("y", "height")]
    )
