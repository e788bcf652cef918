import pytest

from puzzle_runtime.tiles.rules.board import is_cleared, replay
from tests.support.daily import clear_daily, start_daily
from tests.support.players import error_of
from tests.support.runs import Game
from tilelight.timesource import DAY_MS
from works.services.publishing import publish, take_down, unpublish


def watch(client, game):
    return client.get(f"/api/replays/{game.level['attemptId']}")


@pytest.fixture
def cleared(own, work, clock):
    game = Game(own, work)
    game.clear(clock)
    return game


def test_a_visitor_replays_a_row_to_the_solved_board_even_once_it_is_bettered(
    api, own, work, clock, cleared
):
    Game(own, work).clear(clock, after_ms=10_000)
    found = watch(api(), cleared).json()
    assert is_cleared(replay(found["level"]["initialTiles"], found["moves"]))
    assert (found["player"]["name"], found["elapsedMs"]) == ("ada", 20_000)


def test_the_moves_times_are_fitted_to_the_servers_clock(api, own, work, clock):
    game = Game(own, work)
    waste = [{"kind": "swap", "from": 0, "to": 1, "atMs": at_ms} for at_ms in (900, 100)]
    moves = game.solution()
    moves[-2]["atMs"], moves[-1]["atMs"] = 99_000, 0
    clock.advance(20_000)
    game.post("clear", moves=waste + moves)
    times = [move["atMs"] for move in watch(api(), game).json()["moves"]]
    assert times == sorted(times)
    assert (times[:2], times[-2:]) == ([900, 900], [20_000, 20_000])


def test_unranked_attempts_are_their_players_alone(api, own, work, clock):
    held, failed = Game(own, work), Game(own, work)
    held.clear(clock, after_ms=1)
    assert watch(own, failed).status_code == 404
    clock.advance(300_000)
    failed.fetch()
    for game in (held, failed):
        assert watch(own, game).status_code == 200
        assert error_of(watch(api(), game)) == (404, "replay_not_found")


def test_a_withdrawal_closes_a_replay_to_strangers_and_a_takedown_to_all(
    api, own, client, work, clock, cleared
):
    unpublish(work=work, now_ms=clock.now)
    assert (watch(own, cleared).status_code, watch(api(), cleared).status_code) == (200, 404)
    take_down(work=work, reason="", now_ms=clock.now)
    assert watch(own, cleared).status_code == 404
    assert client.get(f"/replays/{cleared.level['attemptId']}/race").url == "/"


def test_a_dailys_replay_opens_only_to_those_who_have_finished(api, own, make_player, work, clock):
    rivals = clear_daily(api(make_player()), clock)
    assert error_of(watch(own, rivals)) == (403, "replay_locked")
    game = start_daily(own)
    game.pause()
    assert error_of(watch(own, rivals)) == (403, "replay_locked")
    game.pause(False)
    clock.advance(300_000)
    assert watch(own, rivals).status_code == 200
    assert watch(rivals.client, game).json()["cleared"] is False


def test_a_dailys_replay_opens_to_all_at_a_quarter_past_midnight(api, own, work, clock):
    game = clear_daily(own, clock)
    clock.advance(DAY_MS - clock.now % DAY_MS + 15 * 60_000 - 1)
    assert watch(api(), game).status_code == 403
    clock.advance(1)
    assert watch(api(), game).status_code == 200


def test_a_past_day_does_not_lead_strangers_to_a_work_that_is_now_unlisted(
    api, own, make_player, work, clock, cleared
):
    rivals = clear_daily(api(make_player()), clock)
    clear_daily(own, clock)
    clock.advance(DAY_MS)
    publish(work=work, visibility="unlisted", now_ms=clock.now)
    assert (watch(own, rivals).status_code, watch(api(), rivals).status_code) == (200, 404)
    assert watch(api(), cleared).status_code == 200


def test_a_players_name_stays_text_on_the_pages(client, player, cleared):
    player.name = '"><b>ada'
    player.save()
    for page in ("", "/race"):
        text = client.get(f"/replays/{cleared.level['attemptId']}{page}").text
        assert "&lt;b&gt;ada" in text
        assert "<b>ada" not in text
