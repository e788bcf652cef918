import re
from dataclasses import replace
from pathlib import Path

from challenges.achievements.catalogue import ACHIEVEMENTS
from challenges.daily.rules import TYPES
from challenges.receivers import count_result
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.results import result_of, review_score
from support.works import make_work
from tests.support.board import swaps_between
from tests.support.daily import clear_daily, go_to_day, paid, start_daily
from tests.support.runs import Game
from tilelight.accounts.services import merge_guest
from tilelight.timesource import DAY_MS
from works.services.publishing import publish, unpublish

NEWS = "/api/achievements/news"


def achievements(client):
    return {found["key"]: found for found in client.get("/api/achievements").json()["results"]}


def unlocked(client):
    return {key for key, found in achievements(client).items() if found["unlockedAtMs"]}


def test_every_achievement_has_an_icon_that_exists():
    sprite = (Path(__file__).parents[2] / "static/icons/shell.svg").read_text()
    assert len(ACHIEVEMENTS) >= 14
    assert {a.icon for a in ACHIEVEMENTS.values()} <= set(re.findall(r'id="([^"]+)"', sprite))


def test_an_achievement_unlocks_pays_and_is_told_once(api, own, player, make_player, work, clock):
    for _ in range(2):
        Game(own, work).clear(clock)
    assert paid(player, "achievement_first_clear") == [1]
    assert achievements(own)["clears_25"]["progress"] == 2
    assert api(make_player()).post(NEWS).json()["unlocked"] == []
    assert [found["name"] for found in own.post(NEWS).json()["unlocked"]] == ["First light"]
    assert own.post(NEWS).json()["unlocked"] == []
    reasons = [entry["reason"] for entry in own.get("/api/wallet/entries").json()["results"]]
    assert "Achievement: First light" in reasons


def test_old_records_take_an_achievements_new_name(own, work, clock, monkeypatch):
    Game(own, work).clear(clock)
    renamed = replace(ACHIEVEMENTS["first_clear"], name="Dawn")
    monkeypatch.setitem(ACHIEVEMENTS, "first_clear", renamed)
    assert achievements(own)["first_clear"]["name"] == "Dawn"
    assert unlocked(own) == {"first_clear"}


def test_failed_and_held_attempts_count_for_nothing_until_approved(own, work, clock):
    failed = Game(own, work)
    clock.advance(300_000)
    assert failed.fetch()["status"] == "failed"
    Game(own, work).clear(clock, after_ms=1)
    assert unlocked(own) == set()
    for _ in range(2):
        review_score(attempt=Attempt.objects.get(status="cleared"), approve=True, now_ms=clock.now)
    assert achievements(own)["clears_25"]["progress"] == 1


def test_props_and_the_clock_decide_the_playing_achievements(own, work, clock):
    game = Game(own, work)
    game.buy("hint")
    game.clear(clock, after_ms=289_999)
    assert (unlocked(own), achievements(own)["unaided_10"]["progress"]) == ({"first_clear"}, 0)
    Game(own, work).clear(clock, after_ms=290_000)
    assert "close_clear" in unlocked(own)
    assert achievements(own)["unaided_10"]["progress"] == 1


def test_climbing_keeps_the_best_and_not_the_sum(own, make_player, clock):
    creator = make_player()
    first, *others = [make_work(creator, levels=count) for count in (6, 1, 1)]
    game = Game(own, first, levelId=first.levels.get(position=6).id)
    game.clear(clock)
    for work in others:
        game.post("next-level", workId=work.id)
        game.clear(clock)
    Game(own, first).clear(clock)
    assert unlocked(own) == {"first_clear", "quick_clear", "level_5", "grid_7", "works_in_a_run_3"}
    assert achievements(own)["level_15"]["progress"] == 8


def test_publishing_one_work_again_counts_once(own, player, clock):
    work = make_work(player, levels=10, published=False)
    assert unlocked(own) == set()
    for _ in range(2):
        publish(work=work, now_ms=clock.now)
        unpublish(work=work, now_ms=clock.now)
    assert unlocked(own) == {"first_work", "long_work"}
    assert achievements(own)["works_5"]["progress"] == 1
    assert paid(player, "achievement_first_work") == [2]


def test_dailies_count_goals_types_and_streaks_but_no_climb(own, work, clock):
    for goal_type in TYPES:
        go_to_day(clock, goal_type, "singularity")
        game = start_daily(own)
        clock.advance(100_000)
        game.post("clear", moves=swaps_between(game.level["initialTiles"], range(49)))
    assert {"first_daily", "singularity", "daily_types"} <= unlocked(own)
    assert achievements(own)["level_5"]["progress"] == 0
    assert "streak_7" not in unlocked(own)
    for _ in range(6):
        clock.advance(DAY_MS)
        clear_daily(own, clock)
    assert "streak_7" in unlocked(own)


def test_a_guests_progress_adds_up_and_their_unlocks_pay_no_more(
    api, own, player, make_player, work, clock
):
    guest = make_player(guest=True)
    for client in [own, api(guest)] * 5:
        Game(client, work).clear(clock)
    Game(api(guest), work).clear(clock, after_ms=295_000)
    merge_guest(guest=guest, account=player)
    Game(own, work).clear(clock, after_ms=295_000)
    assert achievements(own)["clears_25"]["progress"] == 12
    assert unlocked(own) == {"first_clear", "close_clear", "unaided_10"}
    payments = [paid(player, f"achievement_{key}") for key in sorted(unlocked(own))]
    assert payments == [[], [1], [2]]


def test_a_clear_that_unlocks_nothing_costs_two_queries(
    own, work, clock, django_assert_num_queries
):
    Game(own, work).clear(clock)
    attempt = Attempt.objects.select_related("run").get()
    with django_assert_num_queries(2):
        count_result(result=result_of(attempt))
