"""Continue, and the album, lose nothing that a player has done."""

import pytest
from django.test import Client

from plaza.unfinished import unfinished_games
from support.moves import solution
from support.tables import move_home
from support.works import make_work
from tests.support.daily import go_to_day
from tests.support.plaza import browser_of
from tests.support.runs import Game
from tests.support.tables import TableGame
from tilelight.timesource import now_ms
from works.models import Work, WorkStatus
from works.services.levels import reorder_levels


@pytest.fixture
def player(make_player, clock):
    return make_player()


@pytest.fixture
def work(make_player):
    return make_work(make_player(), levels=2)


def offered(player):
    return [(game.url.removeprefix("/play/"), game.detail) for game in unfinished_games(player)]


def test_a_run_left_on_its_result_is_offered_until_the_work_is_done(player, work, api, clock):
    game = Game(api(player), work)
    game.clear(clock)
    assert offered(player) == [(game.run["runId"], "Level 1 · Cleared")]
    game.post("next-level")
    game.clear(clock)
    assert offered(player) == []


def test_a_run_that_timed_out_is_offered_until_it_is_restarted(player, work, api, clock):
    game = Game(api(player), work)
    clock.advance(300_000)
    assert offered(player) == [(game.run["runId"], "Level 1 · Time is up")]
    restarted = game.post("restart").json()
    assert offered(player) == [(restarted["runId"], "Level 1 · 3×3")]


def test_a_climb_is_kept_beside_a_later_run_of_its_work(player, make_player, api, clock):
    first, second = (make_work(make_player(), levels=1) for _ in range(2))
    climb = Game(api(player), first)
    climb.clear(clock)
    climb.post("next-level", workId=second.id)
    climb.clear(clock)
    Game(api(player), second).clear(clock)
    assert offered(player) == [(climb.run["runId"], "Level 2 · Cleared")]


def test_runs_that_were_only_opened_do_not_push_the_real_one_away(player, work, api, clock):
    real = Game(api(player), work)
    real.save(real.solution()[:1])
    for _ in range(13):
        clock.advance(1000)
        Game(api(player), work)
    assert [run_id for run_id, _ in offered(player)] == [real.run["runId"]]
    browser, link = browser_of(player), f"/works/{work.id}/continue"
    assert f'href="{link}"' in browser.get("/").text
    assert browser.get(link).url == f"/play/{real.run['runId']}"
    assert Client().get(link).url == f"/works/{work.id}/play"


def test_an_ended_run_of_a_withdrawn_work_is_not_offered(player, work, api, clock):
    Game(api(player), work).clear(clock)
    Work.objects.update(status=WorkStatus.DRAFT)
    assert offered(player) == []


def test_the_album_has_a_daily_that_others_see_once_its_day_is_over(player, work, api, clock):
    def album(browser):
        return browser.get(f"/players/{player.id}").context["album"]

    go_to_day(clock)
    game = Game(api(player), run=api(player).post("/api/daily/start").json())
    game.pause(False)
    clock.advance(60_000)
    game.post("clear", moves=solution(game.level["initialTiles"]))
    [picture] = album(browser_of(player))
    assert (picture.url, album(Client())) == (f"/works/{work.id}", [])
    clock.advance(2 * 86_400_000)
    assert album(Client()) == [picture]
    Work.objects.update(status=WorkStatus.DRAFT)
    assert album(Client()) == []


def test_a_jigsaw_does_not_displace_the_tiles(player, work, api, clock):
    page, browser = f"/works/{work.id}", browser_of(player)
    table = TableGame(api(player), work)
    assert f'href="{page}/play"' in browser.get(page).text

    game = Game(api(player), work)
    game.clear(clock)
    run_url = f"/play/{game.run['runId']}"
    clock.advance(1000)
    table = TableGame(api(player), work)
    assert browser.get(f"{page}/continue").url == run_url

    table.move(move_home(table.table, 0))
    assert browser.get(f"{page}/continue").url == f"/tables/{table.id}"
    for _ in range(12):
        clock.advance(10)
        TableGame(api(player), work)
    for path in [page, "/"]:
        html = browser.get(path).text
        assert (run_url in html, f"/tables/{table.id}" in html) == (True, True)


def test_a_works_page_opens_on_a_level_that_has_times(client, player, work, api, clock):
    Game(api(player), work).clear(clock)
    level_ids = [level.id for level in work.levels.order_by("-position")]
    reorder_levels(work=work, level_ids=level_ids, now_ms=now_ms())
    assert "No times here yet" not in client.get(f"/works/{work.id}").text
    assert "No times here yet" in client.get(f"/works/{work.id}?level={level_ids[0]}").text


@pytest.mark.parametrize("title", ["1e3", "null", "true", '["a"]', '{"a": 1}', "\\ 灯 😀", "%s"])
def test_a_title_that_looks_like_data_stays_text(player, make_player, api, title):
    Game(api(player), make_work(make_player(), title=title))
    assert [game.title for game in unfinished_games(player)] == [title]
