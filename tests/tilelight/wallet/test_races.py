import threading
from contextlib import nullcontext
from functools import partial

import pytest
from django.db import IntegrityError, connection, transaction

from tests.support.races import race
from tests.support.wallet import adjust, buy, deduct, ledger_of, pay, reverse
from tilelight.errors import InsufficientPoints, WrongState
from tilelight.wallet import ledger, triggers
from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Entry, Status, Wallet
from tilelight.wallet.operations import Operation, refund, settle
from tilelight.wallet.services import balance_of, lock_wallets

pytestmark = pytest.mark.race


def count(results, kind):
    return sum(isinstance(result, kind) for result in results)


def test_fifty_purchases_on_a_balance_of_ten_buy_exactly_ten(owner):
    results = race([partial(buy, owner)] * 50)
    assert (count(results, Operation), count(results, InsufficientPoints)) == (10, 40)
    assert ledger_of(owner) == [(10, 10), *((-1, left) for left in range(9, -1, -1))]
    assert list(find_faults()) == []


def test_fifty_repeats_of_one_key_charge_once(owner):
    results = race([partial(buy, owner, key="k")] * 50)
    assert sum(not operation.repeated for operation in results) == 1
    assert ledger_of(owner) == [(10, 10), (-1, 9)]


def test_racing_grants_stop_at_the_daily_cap(owner, clock):
    assert count(race([partial(pay, owner, daily_cap=10)] * 25), Entry) == 10
    assert balance_of(owner.pk) == 20


def test_settling_against_refunding_gives_one_outcome(owner):
    deduct(owner, key="k")
    copies = [deduct(owner, key="k") for _ in range(10)]
    calls = [partial(settle, copy) for copy in copies[:5]]
    results = race(calls + [partial(refund, copy, now_ms=1) for copy in copies[5:]])
    assert count(results, WrongState) == 5
    status = deduct(owner, key="k").status
    assert balance_of(owner.pk) == {Status.SETTLED: 9, Status.REFUNDED: 10}[status]
    assert list(find_faults()) == []


def test_two_players_paying_each_other_do_not_deadlock(owner, outsider):
    @transaction.atomic
    def pay_both(first, second):
        lock_wallets([first.pk, second.pk])
        pay(first)
        pay(second)

    race([partial(pay_both, owner, outsider), partial(pay_both, outsider, owner)] * 10)
    assert (balance_of(owner.pk), balance_of(outsider.pk)) == (30, 30)


def test_an_admins_racing_double_submits_count_once(owner, outsider, manager):
    results = race([partial(adjust, [owner, outsider], 5, admin=manager, key="k")] * 8)
    [entries] = filter(None, results)
    results = race([partial(reverse, entries[0], admin=manager)] * 8)
    assert (count(results, Entry), count(results, WrongState)) == (1, 7)
    assert (balance_of(owner.pk), balance_of(outsider.pk)) == (10, 15)


def test_racing_first_grants_open_one_wallet(settings, make_player):
    settings.STARTER_POINTS = 0
    imported = make_player()
    Wallet.objects.all().delete()
    race([partial(pay, imported)] * 8)
    assert Wallet.objects.get().balance == 8


@pytest.fixture
def buy_without_the_lock(owner, monkeypatch):
    """Two buyers read the balance of 10 before either spends it, and then write in turn."""
    both_have_read, turn = threading.Barrier(2, timeout=30), threading.Lock()

    def read(column, values):
        wallets = list(Wallet.objects.filter(**{f"{column}__in": values}))
        both_have_read.wait()
        turn.acquire()
        return wallets

    def spend_everything():
        try:
            return deduct(owner, 10)
        except IntegrityError as error:
            return error
        finally:
            turn.release()

    monkeypatch.setattr(ledger, "lock", read)
    if connection.vendor == "sqlite":
        # There, opening the transaction is what takes the lock.
        monkeypatch.setattr(ledger, "in_transaction", nullcontext)
    return lambda: race([spend_everything] * 2)


def test_control_without_the_lock_the_same_points_are_spent_twice(owner, buy_without_the_lock):
    with triggers.guards_lifted():
        assert count(buy_without_the_lock(), Operation) == 2
    assert ledger_of(owner) == [(10, 10), (-10, 0), (-10, 0)]
    assert "the balance is 0, but its entries add up to -10" in next(find_faults())


def test_the_database_refuses_an_entry_built_on_a_stale_balance(owner, buy_without_the_lock):
    assert count(buy_without_the_lock(), IntegrityError) == 1
    assert ledger_of(owner) == [(10, 10), (-10, 0)]
