"""What commit 82b6eb9 left in localStorage after real play. Never record saves.json again."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from puzzle_runtime.tiles.models import Attempt
from support.works import make_work
from tests.support.board import RUNS, Board
from tests.support.modes import open_mode, saved
from tests.support.strokes import HEX_WALLS, NUMBER_STROKE, StrokeGame

SAVES = json.loads(Path(__file__).with_name("saves.json").read_text())
BALLOON_CHAIN = "02-connect-1234"


@pytest.fixture
def player(make_player):
    return make_player()


@pytest.fixture
def page_with(open_page, player, site):
    def open_device(name, **ids):
        """A browser that holds a recorded save, with this test's ids for the recorded ones."""
        text = json.dumps(SAVES[name]["storage"])
        for key, value in ids.items():
            text = text.replace(SAVES[name][key], value)
        entries = [{"name": key, "value": value} for key, value in json.loads(text).items()]
        origin = {"origin": site.url, "localStorage": entries}
        return open_page(player, touch=True, storage_state={"origins": [origin]})

    return open_device


def test_a_runs_unsent_moves_open_and_its_clear_is_accepted(page_with, player, api):
    work, client = make_work(player, levels=1, with_files=True), api(player)
    run = client.post(RUNS, {"workId": work.id}, format="json").json()
    Attempt.objects.update(initial_tiles=SAVES["ranked"]["initialTiles"])
    page = page_with("ranked", runId=run["runId"], attemptId=run["currentLevel"]["attemptId"])
    page.goto(f"/play/{run['runId']}")
    board = Board(page).ready()
    assert board.tiles() == SAVES["ranked"]["tiles"]
    board.solve()
    expect(page.get_by_role("link", name="Done")).to_be_visible()
    assert client.get(f"{RUNS}/{run['runId']}").json()["currentLevel"]["status"] == "cleared"


def test_a_relaxed_game_opens_with_its_moves(page_with, player):
    work = make_work(player, levels=1, with_files=True)
    level = work.levels.get()
    page = page_with("relaxed", workId=work.id, levelId=level.id, pictureId=level.picture_id)
    page.goto(f"/works/{work.id}/relaxed?grid=4")
    assert Board(page).ready().tiles() == SAVES["relaxed"]["tiles"]
    expect(page.get_by_text("2 moves")).to_be_visible()


def test_the_settings_apply(page_with):
    page = page_with("settings")
    page.goto("/modes")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-motion", "reduce")
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()


@pytest.mark.parametrize("mode_id", [NUMBER_STROKE, HEX_WALLS])
def test_a_stroke_game_opens_with_its_star_and_its_unfinished_path(
    page_with, player, site, mode_id
):
    game = StrokeGame(page_with(mode_id, userId=player.id), site, mode_id)
    game.expect_filled(3)
    game.button("All levels").click()
    expect(game.button("Level 1, solved with a star")).to_be_visible()


def test_balloon_chain_opens_with_its_pile_score_and_records(page_with, player, site):
    page, recorded = page_with(BALLOON_CHAIN, userId=player.id), SAVES[BALLOON_CHAIN]
    open_mode(page, site, BALLOON_CHAIN)
    expect(page.locator(".bc-score strong")).to_have_text(recorded["score"])
    expect(page.locator(".bc-balloon .bc-skin")).to_have_text(list(recorded["pile"]))
    data = saved(page, BALLOON_CHAIN)
    assert (data["bestScore"], data["learned"]) == (30, ["same"])
