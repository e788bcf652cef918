import random
import threading

import pytest
from django.core.management import call_command
from django.db import connection, transaction

from puzzle_runtime.leaderboards import tallies
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.ranking import RANK_ORDER, week_of
from puzzle_runtime.leaderboards.scores import keep_best
from puzzle_runtime.leaderboards.tasks import drop_past_weeks
from puzzle_runtime.tiles.models import Attempt
from tests.support.races import race
from tilelight.accounts.services import create_guest, delete_player
from tilelight.site import hooks


@pytest.fixture
def score(game):
    attempt = Attempt.objects.get()

    def keep(player, elapsed_ms, *, move_count=9, week=Score.ALL_TIME, unaided_only=False):
        row = Score(
            player=player,
            game_id=attempt.id,
            picture_id=attempt.picture_id,
            variant="tiles:3",
            week=week,
            unaided_only=unaided_only,
            elapsed_ms=elapsed_ms,
            move_count=move_count,
            cleared_at_ms=0,
            assisted=False,
        )
        keep_best([row])

    return keep


def assert_ranks_are_places():
    leaderboards = Score.objects.values("week", "unaided_only").distinct()
    assert leaderboards
    for key in leaderboards:
        scores = Score.objects.filter(**key).order_by(*RANK_ORDER).annotate(rank=tallies.Rank())
        assert [score.rank for score in scores] == list(range(1, len(scores) + 1))


def tallied():
    with connection.cursor() as cursor:
        cursor.execute("SELECT week, second, scores FROM leaderboards_tally ORDER BY 1, 2")
        return cursor.fetchall()


def test_ranks_stay_right_through_better_scores_merges_and_deletions(score):
    rng = random.Random(1)
    players = [create_guest() for _ in range(14)]
    for _ in range(5):
        for _ in range(30):
            score(
                rng.choice(players),
                rng.choice([0, 999, 1000, 1001, 1999, 2000, rng.randrange(9000)]),
                move_count=rng.randrange(2),
                week=rng.randrange(2),
                unaided_only=rng.random() < 0.5,
            )
        for merge in hooks.merge_guest:
            merge(players[-1], players[0])
        players.pop().delete()
        delete_player(player=players.pop())
        assert_ranks_are_places()


def test_tallies_of_past_weeks_and_empty_seconds_are_dropped(score, player, clock):
    this_week = week_of(clock.now)
    score(player, 9000)
    for week in (Score.ALL_TIME, this_week - 1, this_week):
        score(player, 5000, week=week)
    drop_past_weeks()
    assert tallied() == [(Score.ALL_TIME, 5, 1), (this_week, 5, 1)]


@pytest.mark.race
def test_a_migration_that_loses_the_triggers_counts_afresh(score):
    score(create_guest(), 3000)
    tallies.remove()
    score(create_guest(), 1000)
    call_command("migrate", verbosity=0)
    score(create_guest(), 1500)
    assert tallied() == [(0, 1, 2), (0, 3, 1)]


@pytest.mark.race
def test_migrate_installs_a_changed_trigger(score, monkeypatch):
    with monkeypatch.context() as older:
        older.setitem(tallies._TRIGGERS, "tally_new_score", ("INSERT", {"NEW": 5}))
        tallies.install()
        score(create_guest(), 1000)
        assert tallied() == [(0, 1, 5)]
    call_command("migrate", verbosity=0)
    score(create_guest(), 1500)
    assert tallied() == [(0, 1, 2)]


@pytest.mark.race
def test_emptying_the_database_empties_the_tallies(score, player):
    score(player, 3000)
    call_command("flush", interactive=False)
    assert not any(scores for _week, _second, scores in tallied())


@pytest.mark.race
def test_writers_that_cross_each_others_seconds_neither_deadlock_nor_miscount(score):
    for elapsed_ms in (1000, 2000):
        score(create_guest(), elapsed_ms)
    # SQLite lets in one writer at a time, so there they cannot meet halfway.
    halfway = threading.Barrier(2 if connection.vendor == "postgresql" else 1, timeout=30)

    def writer(first_ms, second_ms):
        one, another = create_guest(), create_guest()

        @transaction.atomic
        def write():
            score(one, first_ms)
            halfway.wait()
            score(another, second_ms)

        return write

    race([writer(1100, 2100), writer(2200, 1200)])
    score(create_guest(), 3000)
    assert Score.objects.count() == 7
    assert_ranks_are_places()
