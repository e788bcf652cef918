"""The play page's ways in."""

import pytest
from django.contrib.messages import get_messages

from puzzle_runtime.tiles.models import Run
from support.works import make_work


def went_home_with_a_notice(response):
    notices = [str(message) for message in get_messages(response.wsgi_request)]
    return response.url == "/" and notices == ["That puzzle is no longer available."]


def test_the_start_page_names_the_levels_sheet_and_starts_nothing(client, make_player):
    work = make_work(make_player(), levels=2)
    level = work.levels.get(position=2)
    play = client.get(f"/works/{work.id}/play?level={level.id}").context["play"]
    assert play["entrance"] == {"workId": work.id, "levelId": level.id}
    assert play["sheetUrl"] == level.picture.sheet_url(4)
    assert not Run.objects.exists()


@pytest.mark.parametrize("way", ["play", "relaxed", "playtest"])
@pytest.mark.parametrize("missing", ["work", "level", "right to a draft"])
def test_what_is_missing_leads_home(client, make_player, way, missing):
    author = make_player()
    work = make_work(author, levels=1, published=missing != "right to a draft")
    client.force_login(make_player() if missing == "right to a draft" else author)
    work_id = "gone" if missing == "work" else work.id
    query = "?level=gone" if missing == "level" else ""
    assert went_home_with_a_notice(client.get(f"/works/{work_id}/{way}{query}"))


def test_a_visitor_has_no_run_to_resume(client, db):
    assert went_home_with_a_notice(client.get("/play/some-run"))


def test_the_author_of_a_draft_is_led_to_a_playtest_on_the_sites_ladder(
    client, make_player, settings
):
    settings.TIME_LIMIT_SCALE = 2
    author = make_player()
    draft = make_work(author, levels=2, published=False)
    client.force_login(author)
    plan = client.get(f"/works/{draft.id}/play", follow=True).context["play"]["plan"]
    rungs = [(level["gridSize"], level["timeLimitMs"]) for level in plan["levels"]]
    assert (plan["kind"], rungs) == ("playtest", [(3, 600_000), (4, 600_000)])


@pytest.mark.parametrize(("asked", "grid"), [("7", 7), ("8", 4), ("x", 4), ("", 4)])
def test_relaxed_play_takes_any_grid_there_is(client, make_player, asked, grid):
    work = make_work(make_player(), levels=1)
    [level] = client.get(f"/works/{work.id}/relaxed?grid={asked}").context["play"]["plan"]["levels"]
    assert (level["gridSize"], level["timeLimitMs"]) == (grid, None)
