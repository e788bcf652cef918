import json

import pytest

from puzzle_runtime.leaderboards import progress
from puzzle_runtime.tiles.models import Attempt, Run
from puzzle_runtime.tiles.tasks import sweep
from support.works import make_work
from tests.support.players import error_of
from tests.support.runs import RUNS, Game
from tilelight.timesource import DAY_MS
from works.services import publishing


def test_a_run_starts_on_the_first_rung(game, work, clock):
    first, second = work.levels.all()
    assert game.run["currentLevelIndex"] == 1
    assert game.run["serverNowMs"] == clock.now
    assert game.run["nextSheetUrl"] == second.picture.sheet_url(4)
    expected = {
        "levelId": first.id,
        "gridSize": 3,
        "status": "playing",
        "remainingMs": 300_000,
        "sheetUrl": first.picture.sheet_url(3),
        "elapsedMs": None,
    }
    assert expected.items() <= game.level.items()


def test_starting_at_a_level_uses_its_position_as_the_index(api, player, work):
    game = Game(api(player), work, levelId=work.levels.last().id)
    assert (game.run["currentLevelIndex"], game.level["gridSize"]) == (2, 4)


def test_the_ladder_is_served_as_the_operator_scaled_it(api, settings):
    settings.TIME_LIMIT_SCALE = 2
    reply = api().get("/api/runtime/puzzle/ladder?levelIndex=8").json()
    assert reply == {"gridSize": 7, "timeLimitMs": 540_000}


def test_a_repeated_key_starts_one_run_and_counts_one_play(api, player, work):
    client, headers = api(player), {"Idempotency-Key": "k"}
    replies = [client.post(RUNS, {"workId": work.id}, headers=headers).json() for _ in range(2)]
    assert replies[0] == replies[1]
    work.refresh_from_db()
    assert work.play_count == 1
    other = {"workId": work.id, "levelId": work.levels.last().id}
    assert error_of(client.post(RUNS, other, headers=headers)) == (409, "key_reused")


def test_only_published_works_can_be_started(api, player, creator, work):
    draft = make_work(creator, published=False)
    assert error_of(api(player).post(RUNS, {"workId": draft.id})) == (404, "work_not_found")
    assert error_of(api(creator).post(RUNS, {"workId": draft.id})) == (409, "work_not_published")
    smuggled = {"workId": work.id, "levelId": draft.levels.first().id}
    assert error_of(api(player).post(RUNS, smuggled)) == (404, "level_not_found")
    assert not Run.objects.exists()


def test_a_clear_goes_on_to_the_next_level_once(game, clock):
    assert error_of(game.post("next-level")) == (409, "level_not_cleared")
    game.clear(clock)
    assert (game.level["status"], game.level["elapsedMs"]) == ("cleared", 20_000)
    assert game.run["nextLevelMode"] == "sameWork"
    first, again = (game.post("next-level", levelIndex=1).json() for _ in range(2))
    assert first == again
    assert (game.run["currentLevelIndex"], game.level["gridSize"]) == (2, 4)
    assert game.post("clear", levelIndex=1, moves=[]).json() == again


def test_the_last_level_hands_off_and_the_climb_goes_on(api, player, creator, clock):
    short, other = (make_work(creator, levels=1, tags=["sea"]) for _ in range(2))
    game = Game(api(player), short)
    game.clear(clock)
    assert game.run["nextLevelMode"] == "similarWorks"
    assert [card["workId"] for card in game.run["recommendedNextWorks"]] == [other.id]
    assert error_of(game.post("next-level")) == (409, "no_next_level")
    game.post("next-level", workId=other.id)
    assert (game.run["workId"], game.run["currentLevelIndex"]) == (other.id, 2)
    game.clear(clock)
    assert (game.run["nextLevelMode"], game.run["recommendedNextWorks"]) == ("none", [])


def test_a_level_fails_as_of_its_deadline_and_takes_nothing_more(game, clock):
    deadline = clock.now + 300_000
    clock.advance(299_999)
    assert game.fetch()["remainingMs"] == 1
    clock.advance(5001)
    assert error_of(game.clear()) == (409, "level_failed")
    attempt = Attempt.objects.get()
    assert (attempt.status, attempt.finished_at_ms) == ("failed", deadline)
    assert error_of(game.save(game.solution()[:1])) == (409, "level_over")


def test_restart_keeps_the_level_and_its_rung(game, clock):
    game.clear(clock)
    game.post("next-level")
    assert error_of(game.post("restart")) == (409, "level_not_failed")
    clock.advance(300_000)
    first, again = (game.client.post(f"{game.url}/restart") for _ in range(2))
    assert (first.status_code, first.json()) == (201, again.json())
    restarted = Game(game.client, run=first.json())
    assert restarted.run["runId"] != game.run["runId"]
    assert restarted.run["currentLevelIndex"] == 2
    assert restarted.level["levelId"] == game.level["levelId"]
    assert restarted.level["initialTiles"] != game.level["initialTiles"]


def test_the_sweep_fails_only_what_is_overdue(api, player, work, game, clock):
    paused = Game(api(player), work)
    paused.pause()
    clock.advance(300_000)
    sweep()
    assert sorted(Attempt.objects.values_list("fail_reason", flat=True)) == ["", "timeout"]
    assert [run["runId"] for run in game.client.get(RUNS).json()["results"]] == [
        paused.run["runId"]
    ]
    clock.advance(7 * DAY_MS - 300_000)
    sweep()
    assert not Attempt.objects.filter(status="playing").exists()
    assert paused.fetch()["failReason"] == "abandoned"


def test_saved_moves_must_be_legal_and_extend_the_list(game):
    moves = game.solution()
    assert game.save(moves[:2]).status_code == game.save(moves[:2]).status_code == 204
    assert error_of(game.save(moves[:1])) == (409, "moves_diverge")
    illegal = {"kind": "swap", "from": 0, "to": 9, "atMs": 1}
    assert error_of(game.save([*moves[:2], illegal])) == (409, "illegal_move")
    assert game.fetch()["moves"] == moves[:2]


def test_only_the_page_that_holds_the_clock_can_replace_the_saved_moves(game):
    first, second, other = ({"kind": "swap", "from": 0, "to": to, "atMs": 1} for to in (1, 2, 3))
    game.pause(False, clientId="taker", seq=1)
    assert game.save([first, second], clientId="old").status_code == 204
    for page in ("old", None):
        assert error_of(game.save([other], clientId=page)) == (409, "moves_diverge")
    assert error_of(game.save([first], clientId="taker")) == (409, "moves_diverge")
    assert error_of(game.save([{**other, "to": 9}], clientId="taker")) == (409, "illegal_move")
    assert game.save([other], clientId="taker").status_code == 204
    assert game.fetch()["moves"] == [other]


def test_a_withdrawn_work_can_be_finished_but_has_no_next_level(game, work, clock):
    publishing.unpublish(work=work, now_ms=clock.now)
    assert game.clear(clock).status_code == 200
    assert game.run["nextLevelMode"] == "none"


def test_deleting_the_level_under_a_player_skips_no_other(api, creator, game, work, clock):
    first, second = work.levels.all()
    assert api(creator).delete(f"/api/works/{work.id}/levels/{first.id}").status_code == 204
    game.clear(clock)
    assert game.run["nextLevelId"] == second.id


def test_a_takedown_ends_the_attempt(game, work, clock, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        publishing.take_down(work=work, reason="Not theirs", now_ms=clock.now)
    assert Attempt.objects.get().fail_reason == "removed"
    assert error_of(game.post("restart")) == (404, "work_not_found")


def test_a_work_is_marked_cleared_once_every_level_is(game, player, work, clock):
    game.clear(clock)
    assert progress.work_marks(player.id, [work.id, "other"]) == {work.id: "inProgress"}
    game.post("next-level")
    game.clear(clock)
    assert progress.work_marks(player.id, [work.id]) == {work.id: "cleared"}


def test_someone_elses_run_is_not_there(api, make_player, game):
    for client, status in [(api(make_player()), 404), (api(), 401)]:
        outsider = Game(client, run=game.run)
        replies = [
            client.get(game.url),
            outsider.pause(),
            outsider.buy(),
            outsider.save([]),
            outsider.clear(),
            outsider.post("next-level"),
            outsider.post("restart"),
        ]
        assert {error_of(reply)[0] for reply in replies} == {status}
    assert game.client.get(game.url).json() == game.run


MOVE = {"kind": "swap", "from": 0, "to": 1, "atMs": 5}


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        "null",
        "[" * 100_000,
        b"\xff\xfe",
        '{"levelIndex": NaN, "moves": []}',
        '{"levelIndex": ' + "9" * 5000 + ', "moves": []}',
        {"levelIndex": "1", "moves": []},
        {"levelIndex": True, "moves": []},
        {"levelIndex": 10**30, "moves": []},
        {"levelIndex": 1},
        {"levelIndex": 1, "moves": {}},
        {"levelIndex": 1, "moves": [None]},
        {"levelIndex": 1, "moves": [MOVE | {"kind": ["swap"]}]},
        {"levelIndex": 1, "moves": [MOVE | {"from": 0.5}]},
        {"levelIndex": 1, "moves": [MOVE | {"to": 10**30}]},
        {"levelIndex": 1, "moves": [MOVE | {"atMs": -1}]},
        {"levelIndex": 1, "moves": [MOVE] * 5001},
    ],
    ids=lambda body: repr(body)[:70],
)
def test_a_malformed_submission_is_refused_and_changes_nothing(game, body):
    raw = {} if isinstance(body, dict) else {"content_type": "application/json"}
    assert error_of(game.client.post(f"{game.url}/clear", body, **raw))[0] == 400
    assert game.client.get(game.url).json() == game.run


def test_moves_that_do_not_solve_are_refused_and_change_nothing(game):
    for moves in [[], game.solution()[:-1], [MOVE | {"to": 9}], [*game.solution(), MOVE]]:
        assert error_of(game.post("clear", moves=moves)) == (422, "not_solved")
    assert game.client.get(game.url).json() == game.run


@pytest.mark.parametrize("work_id", [5, None, "a\0b", "\ud800", "x" * 1000], ids=ascii)
def test_a_work_id_that_is_no_id_is_refused(api, player, work_id):
    body = json.dumps({"workId": work_id})
    assert error_of(api(player).post(RUNS, body, content_type="application/json"))[0] == 400
