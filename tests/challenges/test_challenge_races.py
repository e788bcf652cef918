from functools import partial

import pytest

from challenges.daily.boards import todays_daily
from challenges.daily.days import day_at
from challenges.daily.results import claim_reward, start_daily
from challenges.models import Daily, Progress
from puzzle_runtime.tiles.models import Run
from puzzle_runtime.tiles.submissions import clear_level
from support.works import make_work
from tests.support.daily import clear_daily, paid
from tests.support.races import race
from tests.support.runs import Game

pytestmark = [pytest.mark.race, pytest.mark.usefixtures("date", "work")]


def test_twenty_first_requests_at_once_make_one_daily(player, clock):
    make_work(player, levels=6)
    dailies = race([partial(todays_daily, clock.now)] * 20)
    stored = Daily.objects.get()
    assert all((d.picture, d.tiles) == (stored.picture, stored.tiles) for d in dailies)


def test_twenty_starts_at_once_make_one_run(player, clock):
    attempts = race([partial(start_daily, player=player, now_ms=clock.now)] * 20)
    assert {attempt.run_id for attempt in attempts} == {Run.objects.get().id}


def test_twenty_claims_at_once_pay_once(own, player, clock):
    clear_daily(own, clock)
    claim = partial(claim_reward, player=player, day=day_at(clock.now), now_ms=clock.now)
    outcomes = race([claim] * 20)
    assert [getattr(outcome, "code", None) for outcome in outcomes].count("already_claimed") == 19
    assert paid(player, "daily_reward") == [2]


def test_clears_at_once_are_all_counted_and_unlock_once(own, player, work, clock):
    games = [Game(own, work) for _ in range(8)]
    clear = partial(clear_level, player=player, level_index=1, now_ms=clock.now + 20_000)
    race(partial(clear, run_id=game.run["runId"], moves=game.solution()) for game in games)
    assert Progress.objects.get(player=player, achievement="clears_25").amount == 8
    assert paid(player, "achievement_first_clear") == [1]
