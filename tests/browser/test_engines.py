"""A level is cleared by a real drag in the two engines that the other tests do not use."""

import pytest

from support.moves import RUNS, swaps_between
from support.programs import wait_until
from support.works import make_work
from tests.support.board import ALMOST_CLEARED

CELL_CENTRES = """[...document.querySelectorAll("[data-board] [role=gridcell]")]
    .map((cell) => cell.getBoundingClientRect())
    .map((box) => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))"""


@pytest.fixture
def clear_a_level(site, make_player, api, settings):
    settings.MIN_MOVE_MS = 0
    work, player = make_work(make_player(), levels=1, with_files=True), make_player()
    client = api(player)

    def clear(page):
        """The level's status on the server, once the page has shown its result."""
        page.sign_in(player)
        run = client.post(RUNS, {"workId": work.id}).json()
        url = f"{RUNS}/{run['runId']}"
        moves = swaps_between(run["currentLevel"]["initialTiles"], ALMOST_CLEARED)
        client.put(f"{url}/moves", {"levelIndex": 1, "moves": moves})
        page.goto(f"/play/{run['runId']}")
        page.wait_for("[data-board][data-playable]")
        centres = page.evaluate(CELL_CENTRES)
        page.drag(centres[7], centres[8])
        page.wait_for("[data-board][data-status=cleared]")
        wait_until(lambda: client.get(url).json()["currentLevel"]["status"] != "playing")
        return client.get(url).json()["currentLevel"]["status"]

    return clear


def test_a_level_is_cleared_in_firefox(firefox, clear_a_level):
    assert clear_a_level(firefox) == "cleared"


def test_a_level_is_cleared_in_webkit(webkit, clear_a_level):
    assert clear_a_level(webkit) == "cleared"
