"""What the database refuses, whoever asks. Marked `race` so as to run on both databases."""

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction

from tests.support.wallet import adjust, buy, deduct, ledger_of, pay, reverse
from tilelight.accounts.models import User
from tilelight.wallet import triggers
from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Entry, Wallet
from tilelight.wallet.services import balance_of

pytestmark = pytest.mark.race

REWRITES = {
    "id": 999,
    "kind": "refund",
    "asset_kind": "other",
    "amount": 5,
    "balance_after": 5,
    "key_digest": "other",
    "created_at_ms": 1,
    "admin_id": "someone",
}


def sql(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def refused(match):
    return pytest.raises(IntegrityError, match=match)


def test_no_entry_can_be_changed_or_deleted(owner):
    entry = Entry.objects.filter(pk=pay(owner, reason={"work": "Dusk"}).pk)
    for change in [{"reason": {}}, *({name: value} for name, value in REWRITES.items())]:
        with refused("append-only"):
            entry.update(**change)
    with refused("append-only"):
        sql("DELETE FROM wallet_entry")
    assert ledger_of(owner) == [(10, 10), (1, 11)]


def test_an_anonymous_entry_may_lose_its_reason_and_nothing_else(owner, outsider):
    entry = Entry.objects.filter(pk=pay(owner, reason={"work": "Dusk"}).pk)
    owner.delete()
    other = outsider.wallet.entries.get()
    changes = {
        **REWRITES,
        "reason": {"a": 1},
        "wallet_id": other.wallet_id,
        "reverses_id": other.pk,
    }
    assert set(changes) == {field.attname for field in Entry._meta.concrete_fields}
    for name, value in changes.items():
        with refused("append-only"):
            entry.update(**{name: value})
    assert entry.get().reason == {}


def test_a_balance_cannot_be_edited_or_go_negative(owner):
    with refused("only by a ledger entry"):
        Wallet.objects.update(balance=99)
    with triggers.guards_lifted(), refused("wallet_never_negative"):
        Wallet.objects.update(balance=-1)
    assert balance_of(owner.pk) == 10


def test_an_entry_must_make_sense(owner):
    starter = owner.wallet.entries.get()
    sound = {"kind": "grant", "amount": 1, "balance_after": 11, "key_digest": "new"}
    for rule, fields in {
        "follow on": {"balance_after": 12},
        "entry_never_overdraws": {"kind": "purchase", "amount": -11, "balance_after": -1},
        "entry_amount_fits_kind": {"kind": "purchase"},
        "entry_names_what_it_undoes": {"kind": "refund"},
        "entry_names_its_admin": {"kind": "adjustment"},
        "key_digest": {"key_digest": starter.key_digest},
    }.items():
        with refused(rule):
            owner.wallet.entries.create(created_at_ms=1, **sound | fields)
    owner.wallet.entries.create(created_at_ms=1, **sound)
    assert balance_of(owner.pk) == 11


def test_a_dump_loads_into_an_emptied_site_whose_ledger_is_still_guarded(owner, manager, tmp_path):
    reverse(adjust([owner], 5, admin=manager)[0], admin=manager)
    buy(owner, 3)
    before, dump = list(Entry.objects.order_by("id").values()), tmp_path / "dump.json"
    call_command("dumpdata", "accounts.User", "wallet", natural_foreign=True, output=dump)

    call_command("flush", interactive=False)
    assert (User.objects.count(), Entry.objects.count(), triggers.missing()) == (0, 0, [])
    call_command("loaddata", dump, verbosity=0)

    assert list(Entry.objects.order_by("id").values()) == before
    assert buy(owner).balance == 6
    assert list(find_faults()) == []


def test_the_audit_passes_a_sound_ledger_and_names_each_fault(owner, outsider, manager, capsys):
    prize = pay(manager, 2)
    reversal = reverse(prize, admin=manager)
    buy(owner)
    call_command("audit_wallets")
    assert "Wallets: 3. Entries: 6. Every balance matches" in capsys.readouterr().out

    left_open = deduct(owner).entry
    with triggers.guards_lifted():
        Wallet.objects.filter(player=outsider).update(balance=12)
        Entry.objects.filter(pk=prize.pk).update(amount=3)
        with pytest.raises(CommandError, match="Faults: 9") as failure:
            call_command("audit_wallets")
    assert failure.value.returncode == 1
    report = capsys.readouterr().out
    assert f"Wallet {outsider.wallet.pk}: the balance is 12, but its entries add up to 10" in report
    assert f"entry {prize.pk} leaves 12, but should leave 13" in report
    assert f"entry {reversal.pk} is not the opposite of entry {prize.pk}" in report
    assert f"entry {left_open.pk} was neither settled nor refunded" in report
    assert "wallet_entry_is_never_deleted is missing" in report


def test_migrate_puts_back_a_lost_trigger(owner):
    triggers.remove()
    call_command("migrate", verbosity=0)
    with refused("append-only"), transaction.atomic():
        sql("DELETE FROM wallet_entry")


def test_the_ledger_can_be_migrated_away_and_back():
    call_command("migrate", "wallet", "zero", verbosity=0)
    call_command("flush", interactive=False)
    call_command("migrate", verbosity=0)
    assert triggers.missing() == []
