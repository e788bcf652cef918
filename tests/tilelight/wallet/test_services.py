import random

import pytest
from django.db import transaction

from tests.support.wallet import adjust, buy, deduct, ledger_of, pay, reverse
from tilelight.errors import InsufficientPoints, Malformed, NotFound, WrongState
from tilelight.timesource import DAY_MS
from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Status, Wallet
from tilelight.wallet.operations import refund, settle
from tilelight.wallet.services import balance_of, lock_wallets

MIDNIGHT = 20_000 * DAY_MS


def test_a_key_pays_once_for_each_player(owner, outsider):
    assert pay(owner, 3, key="k", reason={"work": "Dusk"}).balance_after == 13
    assert pay(owner, 3, key="k", reason={"work": "Renamed"}) is None
    assert pay(outsider, 3, key="k").balance_after == 13
    assert ledger_of(owner) == [(10, 10), (3, 13)]


@pytest.mark.parametrize("write", [pay, buy])
@pytest.mark.parametrize("other", [{"amount": 2}, {"asset_kind": "candle"}])
def test_a_key_reused_with_other_fields_is_an_error(owner, write, other):
    write(owner, key="k")
    with pytest.raises(WrongState) as refusal:
        write(owner, key="k", **other)
    assert refusal.value.code == "key_reused"
    assert len(ledger_of(owner)) == 2


def test_a_purchase_key_cannot_use_up_the_key_of_a_grant(owner):
    buy(owner, key="k" * 5000)
    assert pay(owner, key="k" * 5000).balance_after == 10


@pytest.mark.parametrize("write", [pay, deduct])
@pytest.mark.parametrize("amount", [0, -1])
def test_amounts_are_positive(owner, write, amount):
    with pytest.raises(ValueError, match="positive"):
        write(owner, amount)


def test_the_cap_counts_points_by_utc_day_and_asset_kind(owner, outsider):
    def paid(player, amount, at_ms, **fields):
        return pay(player, amount, now_ms=at_ms, daily_cap=3, **fields) is not None

    assert paid(owner, 3, MIDNIGHT - 1)
    assert paid(owner, 2, MIDNIGHT)
    assert not paid(owner, 2, MIDNIGHT + 1)
    assert paid(owner, 1, MIDNIGHT + 2)
    assert not paid(owner, 1, MIDNIGHT + DAY_MS - 1, key="late")
    assert paid(owner, 1, MIDNIGHT + 3, asset_kind="other")
    assert paid(outsider, 1, MIDNIGHT + 3)
    assert paid(owner, 1, MIDNIGHT + DAY_MS, key="late")


def test_a_reused_key_is_refused_even_over_the_cap(owner):
    pay(owner, 2, key="k", daily_cap=2)
    assert pay(owner, 2, key="k", daily_cap=2) is None
    with pytest.raises(WrongState):
        pay(owner, 1, key="k", daily_cap=2)


def test_a_settled_purchase_keeps_the_price(owner):
    operation = buy(owner, 4)
    assert (operation.status, operation.balance, balance_of(owner.pk)) == (Status.SETTLED, 6, 6)
    settle(operation)
    with pytest.raises(WrongState):
        refund(operation, now_ms=1)
    assert ledger_of(owner) == [(10, 10), (-4, 6)]


def test_a_refund_is_a_second_entry_and_happens_once(owner):
    operation = deduct(owner, 4)
    pay(owner)
    refund(operation, now_ms=1)
    refund(operation, now_ms=2)
    with pytest.raises(WrongState):
        settle(operation)
    assert (operation.status, operation.balance) == (Status.REFUNDED, 11)
    assert ledger_of(owner) == [(10, 10), (-4, 6), (1, 7), (4, 11)]


def test_a_repeated_purchase_returns_the_first_even_from_an_empty_wallet(owner):
    first = buy(owner, 10, key="k")
    again = deduct(owner, 10, key="k")
    assert (first.repeated, again.repeated) == (False, True)
    assert (again.entry, again.status, again.balance) == (first.entry, Status.SETTLED, 0)


def test_too_few_points_spoil_neither_the_key_nor_the_callers_transaction(owner):
    with transaction.atomic():
        with pytest.raises(InsufficientPoints):
            deduct(owner, 11, key="k")
        pay(owner)
    assert buy(owner, 11, key="k").balance == 0


def test_a_failure_after_the_deduction_rolls_it_back(owner):
    @transaction.atomic
    def purchase():
        settle(deduct(owner))
        raise OSError

    with pytest.raises(OSError):  # noqa: PT011
        purchase()
    assert (balance_of(owner.pk), ledger_of(owner)) == (10, [(10, 10)])


def test_a_purchase_takes_three_queries(owner, django_assert_num_queries):
    with transaction.atomic(), django_assert_num_queries(3):
        settle(deduct(owner))


def test_wallets_are_locked_in_id_order_and_opened_if_missing(settings, make_player, owner):
    settings.STARTER_POINTS = 0
    imported = make_player()
    Wallet.objects.filter(player=imported).delete()
    assert balance_of(imported.pk) == 0
    wallets = lock_wallets([imported.pk, "gone", owner.pk, owner.pk])
    assert [wallet.player_id for wallet in wallets] == [owner.pk, imported.pk]


def test_a_player_who_is_gone_neither_earns_nor_buys(owner):
    type(owner).objects.filter(pk=owner.pk).delete()
    assert pay(owner) is None
    with pytest.raises(NotFound):
        deduct(owner)


def test_an_admin_must_give_a_reason(owner, manager):
    with pytest.raises(Malformed):
        adjust([owner], 1, admin=manager, note=" ")
    with pytest.raises(Malformed):
        reverse(pay(owner), admin=manager, note="")


def test_points_come_back_once_whether_refunded_or_reversed(owner, manager):
    refunded, left_open = deduct(owner), deduct(owner)
    refund(refunded, now_ms=1)
    with pytest.raises(WrongState):
        reverse(refunded.entry, admin=manager)
    reversal = reverse(left_open.entry, admin=manager)
    refund(left_open, now_ms=1)
    with pytest.raises(WrongState):
        reverse(reversal, admin=manager)
    assert balance_of(owner.pk) == 10
    assert list(find_faults()) == []


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_writes_agrees_with_plain_arithmetic(owner, manager, seed):
    dice, expected, reversible = random.Random(seed), 10, []

    def write(step, amount):
        if step == "pay":
            return pay(owner, amount)
        if step == "buy":
            return buy(owner, -amount).entry
        if step == "adjust":
            return adjust([owner], amount, admin=manager)[0]
        reverse(reversible[-1], admin=manager)
        return None

    for _ in range(80):
        size = dice.randint(1, 9)
        steps = [("pay", size), ("buy", -2 * size), ("adjust", size), ("adjust", -size)]
        step, amount = dice.choice(steps + [("reverse", -e.amount) for e in reversible[-1:]])
        if expected + amount < 0:
            with pytest.raises(InsufficientPoints):
                write(step, amount)
        else:
            entry = write(step, amount)
            reversible = [*reversible, entry] if entry else reversible[:-1]
            expected += amount
        assert balance_of(owner.pk) == expected
    assert list(find_faults()) == []
