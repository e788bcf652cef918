import json
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from challenges.models import DailyResult, Progress
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.tiles.models import Attempt, Run
from puzzle_runtime.tiles.results import review_score
from puzzle_runtime.tiles.tasks import sweep
from tests.support.daily import claim, clear_daily, go_to_day, paid, start_daily, today
from tests.support.players import error_of
from tests.support.runs import RUNS
from tilelight.accounts.export import export_account
from tilelight.accounts.services import delete_player, merge_guest
from tilelight.timesource import DAY_MS

pytestmark = pytest.mark.usefixtures("date", "work")
MINUTE_MS = 60_000


def to_minutes_before_midnight(clock, minutes):
    clock.advance(DAY_MS - clock.now % DAY_MS - minutes * MINUTE_MS)


def test_everyone_gets_the_same_paused_board(api, own, make_player):
    runs = [client.post("/api/daily/start").json() for client in (own, api(make_player()))]
    mine, theirs = (run["currentLevel"] for run in runs)
    assert (mine["initialTiles"], mine["sheetUrl"]) == (theirs["initialTiles"], theirs["sheetUrl"])
    assert (mine["gridSize"], mine["remainingMs"]) == (4, 300_000)
    assert mine["pauseStartedAtMs"] is not None
    assert api().post("/api/daily/start").status_code == 401


def test_a_clear_is_scored_ranked_and_claimed_once(own, player, clock, date):
    assert error_of(claim(own, date)) == (409, "nothing_to_claim")
    game = clear_daily(own, clock, after_ms=61_000)
    daily = today(own)
    me = daily["me"]
    assert (me["runId"], me["completion"], me["score"]) == (game.run["runId"], 1, 1470)
    assert (me["claimable"], me["claimed"]) == (True, False)
    assert daily["leaderboard"] == [me["row"]]
    assert (daily["streak"], daily["bestScore"]) == (1, 1470)

    before = own.get("/api/wallet").json()["balance"]
    assert claim(own, date).json() == {"balance": before + 2}
    assert error_of(claim(own, date)) == (409, "already_claimed")
    assert paid(player, "daily_reward") == [2]
    assert today(own)["me"]["claimed"]
    newest = own.get("/api/wallet/entries").json()["results"][0]
    assert newest["reason"] == f"The daily beacon of {date}"


def test_the_tier_sets_grid_multiplier_and_reward(own, player, clock):
    date = go_to_day(clock, "sprint", "singularity")
    assert clear_daily(own, clock, after_ms=100_000).level["gridSize"] == 7
    assert today(own)["me"]["score"] == 2400 + 450
    claim(own, date)
    assert paid(player, "daily_reward") == [5]


def test_a_prop_on_an_unaided_day_halves_the_completion_and_earns_nothing(own, clock):
    date = go_to_day(clock, "unaided")
    game = start_daily(own)
    game.buy("hint")
    game.clear(clock)
    me = today(own)["me"]
    assert (me["completion"], me["score"]) == (0.5, 990)
    assert error_of(claim(own, date)) == (409, "nothing_to_claim")


def test_a_timeout_scores_the_last_saved_board(own, clock):
    game = start_daily(own)
    game.save(game.solution()[:-1])
    so_far = today(own)["me"]
    assert 0 < so_far["completion"] < 1
    assert so_far["score"] is None
    clock.advance(300_000)
    me = today(own)["me"]
    assert (me["state"], me["claimable"]) == ("ranked", False)
    assert me["score"] == int(so_far["completion"] * 1000 + 0.5)


def test_a_solution_saved_on_a_stopped_clock_earns_nothing(own, clock):
    date = go_to_day(clock, "sprint")
    game = start_daily(own)
    game.pause()
    as_dealt = today(own)["me"]["completion"]
    assert game.save(game.solution()).status_code < 300
    clock.advance(DAY_MS)
    assert own.get(f"/api/daily/{date}").json()["me"]["completion"] == as_dealt
    assert error_of(claim(own, date)) == (409, "nothing_to_claim")


def test_a_sprints_live_progress_follows_the_running_clock(own, clock):
    go_to_day(clock, "sprint")
    game = start_daily(own)
    game.save(game.solution()[:-1])
    in_time = today(own)["me"]["completion"]
    clock.advance(200_000)
    assert today(own)["me"]["completion"] == pytest.approx(in_time * 150 / 200)


def test_a_second_attempt_does_not_rescore(own, clock):
    game = start_daily(own)
    assert own.post("/api/daily/start").json()["runId"] == game.run["runId"]
    clock.advance(300_000)
    again = own.post("/api/daily/start").json()
    assert (again["runId"], again["currentLevel"]["status"]) == (game.run["runId"], "failed")
    assert error_of(game.post("restart")) == (409, "single_level")
    assert game.clear().status_code == 409
    assert today(own)["me"]["score"] == 0


def test_a_daily_has_one_level_and_stays_off_the_ordinary_board(own, clock):
    game = clear_daily(own, clock)
    assert error_of(game.post("next-level")) == (409, "single_level")
    assert not Score.objects.exists()


def test_a_run_across_midnight_keeps_its_day(own, player, clock, date):
    to_minutes_before_midnight(clock, 1)
    clear_daily(own, clock, after_ms=2 * MINUTE_MS)
    daily = today(own)
    assert daily["date"] > date
    assert (daily["me"], daily["leaderboard"], daily["streak"]) == (None, [], 1)
    assert daily["unclaimed"] == [{"date": date, "reward": 2}]
    assert own.get(f"/api/daily/{date}").json()["me"]["score"] == 1440
    assert claim(own, date).status_code == 200


def test_a_paused_run_ends_at_a_quarter_past_midnight(own, clock):
    own.post("/api/daily/start")
    to_minutes_before_midnight(clock, -15)
    clock.advance(-1)
    sweep()
    assert DailyResult.objects.get().state == "playing"
    clock.advance(1)
    sweep()
    assert DailyResult.objects.get().state == "ranked"


def test_a_streak_grows_by_the_day_and_ends_after_a_missed_one(own, clock):
    for _ in range(3):
        clear_daily(own, clock)
        clock.advance(DAY_MS)
    assert today(own)["streak"] == 3
    clock.advance(DAY_MS)
    assert today(own)["streak"] == 0


def test_the_top_twenty_come_with_the_players_own_row(api, own, make_player, clock):
    for _ in range(20):
        clear_daily(api(make_player(guest=True)), clock)
    clear_daily(own, clock)
    fastest = make_player()
    clear_daily(api(fastest), clock, after_ms=10_000)
    daily = today(own)
    assert [row["rank"] for row in daily["leaderboard"]] == list(range(1, 21))
    assert daily["leaderboard"][0]["player"]["userId"] == fastest.id
    assert daily["me"]["row"]["rank"] == 22


def test_a_held_clear_neither_ranks_nor_pays_until_it_is_approved(own, player, clock, date):
    clear_daily(own, clock, after_ms=10)
    attempt = Attempt.objects.get()
    assert error_of(claim(own, date)) == (409, "score_held")
    review_score(attempt=attempt, approve=False, now_ms=clock.now)
    assert error_of(claim(own, date)) == (409, "nothing_to_claim")
    assert (today(own)["leaderboard"], today(own)["streak"]) == ([], 0)
    assert not Progress.objects.filter(player=player).exists()

    review_score(attempt=attempt, approve=True, now_ms=clock.now)
    assert today(own)["me"]["row"]["rank"] == 1
    assert claim(own, date).status_code == 200
    assert paid(player, "achievement_first_daily") == [1]


@pytest.mark.parametrize("body", [{}, {"date": 3}, {"date": "soon"}, {"date": "2027-02-30"}, []])
def test_a_claim_needs_a_date(own, body):
    assert own.post("/api/daily/claim", body, format="json").status_code == 400


def test_an_outsider_cannot_claim_or_read_anothers_day(api, own, make_player, clock, date):
    game, outsider = clear_daily(own, clock), api(make_player())
    assert error_of(claim(outsider, date)) == (409, "nothing_to_claim")
    assert outsider.get(f"{RUNS}/{game.run['runId']}").status_code == 404


@pytest.mark.parametrize("day", ["2999-01-01", "0001-01-01", "soon"])
def test_only_days_that_were_dealt_can_be_read(own, client, day):
    assert error_of(own.get(f"/api/daily/{day}")) == (404, "daily_not_found")
    assert client.get(f"/daily/{day}").status_code == 404


def test_a_guest_brings_no_second_attempt(api, own, player, make_player, clock, date):
    first = clear_daily(own, clock, after_ms=200_000)
    guest = make_player(guest=True)
    clear_daily(api(guest), clock, after_ms=10_000)
    merge_guest(guest=guest, account=player)
    assert [row["score"] for row in today(own)["leaderboard"]] == [1400]
    assert [run.id for run in Run.objects.all()] == [first.run["runId"]]


def test_a_guests_day_comes_along_and_is_not_paid_again(api, own, player, make_player, clock, date):
    guest = make_player(guest=True)
    game = clear_daily(api(guest), clock)
    claim(api(guest), date)
    merge_guest(guest=guest, account=player)
    assert own.post("/api/daily/start").json()["runId"] == game.run["runId"]
    assert error_of(claim(own, date)) == (409, "already_claimed")
    assert own.get("/api/wallet").json() == {"balance": 10}


def test_days_and_achievements_are_exported_and_deleted(api, own, player, clock, date):
    clear_daily(own, clock)
    with export_account(player) as file, zipfile.ZipFile(file) as archive:
        (day,) = json.loads(archive.read("daily.json"))
        achievements = json.loads(archive.read("achievements.json"))
    assert (day["date"], day["score"]) == (date, 1490)
    assert {a["key"] for a in achievements if a["unlockedAtMs"]} == {"first_clear", "first_daily"}

    player_id = player.id
    delete_player(player=player)
    assert today(api())["leaderboard"] == []
    assert not Progress.objects.filter(player_id=player_id).exists()


def test_a_deletion_takes_results_before_the_wallet_as_a_claim_does(own, player, clock):
    clear_daily(own, clock)
    with CaptureQueriesContext(connection) as queries:
        delete_player(player=player)
    own_results = 'FROM "challenges_dailyresult" WHERE "challenges_dailyresult"."player_id" ='
    before_wallet = "".join(query["sql"] for query in queries).partition('"wallet_wallet"')[0]
    assert own_results in before_wallet
