"""Real commits on real threads. scripts/test runs these on SQLite and on PostgreSQL."""

import threading
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from django.db import connection, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper as Sqlite

from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.tiles import attempts, props, runs
from puzzle_runtime.tiles.attempts import read_attempt
from puzzle_runtime.tiles.models import Attempt, Prop, Run
from puzzle_runtime.tiles.pausing import ClockCall
from puzzle_runtime.tiles.signals import attempt_finished
from puzzle_runtime.tiles.submissions import clear_level
from support.programs import wait_until
from support.works import make_work
from tests.support.races import race
from tests.support.runs import solution
from tilelight.accounts.models import User
from tilelight.accounts.services import delete_player
from tilelight.db.statements import execute
from tilelight.errors import Unauthenticated
from tilelight.wallet import operations
from tilelight.wallet.services import balance_of, make_anonymous

pytestmark = pytest.mark.race


def start(player, work, key=""):
    return runs.start_work(player=player, work_id=work.id, key=key, now_ms=0)


def on(attempt, **arguments):
    return {"player": attempt.run.player, "run_id": attempt.run_id, **arguments}


def buying(attempt, key):
    order = on(attempt, level_index=1, kind=Prop.HINT, key=key, call=ClockCall(), now_ms=1)
    return partial(props.buy_prop, **order)


def clearing(attempt, now_ms=20_000):
    moves = solution(attempt.initial_tiles)
    return partial(clear_level, **on(attempt, level_index=1, moves=moves, now_ms=now_ms))


def props_delivered():
    return sum(len(used) for used in Attempt.objects.values_list("props_used", flat=True))


@pytest.mark.parametrize("run_count", [1, 5])
def test_fifty_purchases_on_a_balance_of_ten_give_ten_props(player, work, run_count):
    attempts = [start(player, work) for _ in range(run_count)]
    results = race(buying(attempts[n % run_count], f"key-{n}") for n in range(50))
    kinds = Counter(type(result).__name__ for result in results)
    assert kinds == {"Receipt": 10, "InsufficientPoints": 40}
    assert (props_delivered(), balance_of(player.id)) == (10, 0)


def test_fifty_repeats_of_one_key_charge_once(player, work):
    results = race([buying(start(player, work), "key")] * 50)
    assert {(result.outcome, result.balance) for result in results} == {("used", 9)}
    assert props_delivered() == 1


def remove_the_runs_lock(monkeypatch):
    """The wallet keeps its own lock, so that any fault that shows is the run's."""
    deduct, wallet_lock = operations.deduct, threading.Lock()

    def deduct_alone(**arguments):
        with wallet_lock:
            return deduct(**arguments)

    if connection.vendor == "sqlite":  # There, the transaction is the lock.
        monkeypatch.setattr(Sqlite, "_start_transaction_under_autocommit", lambda self: None)
        monkeypatch.setattr(operations, "deduct", deduct_alone)
    else:
        monkeypatch.setattr(attempts, "_locked_current_attempt", attempts._current_attempt)


@pytest.mark.parametrize("locked", [True, False], ids=["locked", "control"])
def test_two_purchases_lose_a_prop_only_without_the_runs_lock(player, work, monkeypatch, locked):
    attempt, both_have_read = start(player, work), threading.Barrier(2)

    def wait_for_the_other(*arguments):
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.3 if locked else 20)

    with monkeypatch.context() as patch:
        patch.setattr(props, "_require_usable", wait_for_the_other)
        if not locked:
            remove_the_runs_lock(patch)
        race([buying(attempt, "a"), buying(attempt, "b")])
    assert (balance_of(player.id), props_delivered()) == (8, 2 if locked else 1)


def test_a_call_that_waited_while_its_run_went_on_finds_the_new_level(player, work):
    attempt = start(player, work)
    clearing(attempt)()
    has_gone_on = threading.Event()

    @transaction.atomic
    def go_on():
        runs.next_level(**on(attempt, level_index=1, now_ms=30_000))
        has_gone_on.set()
        if connection.vendor == "postgresql":
            wait_until(lambda: execute("SELECT 1 FROM pg_locks WHERE NOT granted", []))

    def settle():
        has_gone_on.wait(20)
        return attempts.settle_attempt(run_id=attempt.run_id, player_id=player.id, now_ms=31_000)

    _, found = race([go_on, settle])
    assert (found.level_index, found.run.level_index, found.status) == (2, 2, "playing")


def test_a_submission_against_the_sweep_has_one_outcome(make_player, work):
    finished = []

    def note(attempt, **kwargs):
        finished.append((attempt.id, attempt.status))

    attempt_finished.connect(note)
    for _ in range(10):
        attempt = start(make_player(), work)
        sweeping = partial(
            read_attempt, run_id=attempt.run_id, player_id=attempt.player_id, now_ms=300_000
        )
        submitted, swept = race([clearing(attempt, 299_999), sweeping])
        assert isinstance(submitted, Attempt) == (swept.status == "cleared")
        assert Score.objects.filter(game_id=attempt.id).exists() == (swept.status == "cleared")
    assert sorted(finished) == sorted(Attempt.objects.values_list("id", "status"))


def test_creators_clearing_each_others_works_do_not_deadlock(player, creator):
    pairs = [(player, creator), (creator, player)] * 5
    attempts = [start(solver, make_work(author, levels=1)) for solver, author in pairs]
    assert {result.status for result in race(map(clearing, attempts))} == {"cleared"}
    assert balance_of(player.id) == balance_of(creator.id) >= 20


def test_repeated_starts_steps_and_restarts_happen_once(player, work):
    started = race([partial(start, player, work, "key")] * 8)
    attempt = started[0]
    race([clearing(attempt)] * 8)
    stepped = race([partial(runs.next_level, **on(attempt, level_index=1, now_ms=30_000))] * 8)
    restarted = race([partial(runs.restart_level, **on(attempt, now_ms=400_000))] * 8)
    assert [len({one.id for one in all_}) for all_ in (started, stepped, restarted)] == [1, 1, 1]
    assert (Run.objects.count(), Attempt.objects.count()) == (2, 3)


def test_deleting_a_player_during_their_purchase_does_not_deadlock(player, work, monkeypatch):
    attempt = start(player, work)
    holds_the_run, holds_the_wallet = threading.Event(), threading.Event()

    def wait_for_the_deletion(*arguments):
        holds_the_run.set()
        holds_the_wallet.wait(1)

    def make_anonymous_and_tell(**arguments):
        make_anonymous(**arguments)
        holds_the_wallet.set()

    def deleting():
        holds_the_run.wait(20)
        delete_player(player=User.objects.get(id=player.id))

    monkeypatch.setattr(props, "_require_usable", wait_for_the_deletion)
    monkeypatch.setattr("tilelight.wallet.services.make_anonymous", make_anonymous_and_tell)
    receipt, _ = race([buying(attempt, "key"), deleting])
    assert (receipt.balance, Run.objects.count()) == (9, 0)


def test_a_start_by_a_player_deleted_meanwhile_is_refused(player, work):
    delete_player(player=User.objects.get(id=player.id))
    with pytest.raises(Unauthenticated):
        start(player, work)
