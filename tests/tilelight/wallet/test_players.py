"""A wallet through its player's life, and what the player sees of it."""

import json
from zipfile import ZipFile

import pytest
from django.utils import translation
from django.utils.functional import lazy

from tests.support.players import PASSWORD, error_of
from tests.support.wallet import adjust, buy, deduct, ledger_of, pay, reverse
from tilelight.accounts.export import export_account
from tilelight.accounts.models import User
from tilelight.accounts.services import delete_player, merge_guest
from tilelight.wallet import history, reasons
from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Entry, Wallet
from tilelight.wallet.operations import refund


@pytest.mark.parametrize(("points", "entries"), [(25, [(25, 25)]), (0, [])])
def test_a_new_player_gets_the_sites_starter_points(settings, make_player, points, entries):
    settings.STARTER_POINTS = points
    assert ledger_of(make_player()) == entries


def test_a_guest_who_signs_up_keeps_the_wallet_and_gets_no_second_starter(api, make_player):
    guest = make_player(guest=True)
    buy(guest)
    reply = api(guest).post("/api/auth/register", {"username": "grown", "password": PASSWORD})
    assert reply.status_code == 201
    assert ledger_of(User.objects.get(username="grown")) == [(10, 10), (-1, 9)]


def test_a_merged_guests_points_stay_behind(owner, make_player):
    merge_guest(guest=make_player(guest=True), account=owner)
    assert ledger_of(owner) == [(10, 10)]
    assert Wallet.objects.get(player=None).balance == 10


@pytest.mark.parametrize("in_bulk", [False, True])
def test_deleting_a_player_leaves_the_ledger_whole_and_anonymous(owner, outsider, manager, in_bulk):
    player_id = owner.pk
    buy(owner, reason={"place": "Night Owl's garden"}, key=f"lantern:{player_id}")
    adjust([owner, outsider], 5, admin=manager, note="For the owls")
    if in_bulk:
        User.objects.filter(pk=player_id).delete()
    else:
        delete_player(player=owner)

    wallet = Wallet.objects.get(player=None)
    kept = list(wallet.entries.order_by("id").values())
    assert (wallet.balance, [entry["amount"] for entry in kept]) == (14, [10, -1, 5])
    assert player_id not in str(kept)
    assert "owl" not in str(kept).lower()
    assert outsider.wallet.entries.latest("id").reason == {"note": "For the owls"}
    assert list(find_faults()) == []


def test_the_export_holds_the_players_own_history(owner, outsider):
    buy(owner, 2)
    pay(outsider, 7)
    with export_account(owner) as file:
        wallet = json.loads(ZipFile(file).read("wallet.json"))
    assert wallet["balance"] == 8
    assert [entry["reason"] for entry in wallet["entries"]] == ["Lantern", "Welcome gift"]


def test_reasons_are_worded_from_their_facts(owner, manager):
    refund(deduct(owner, reason={"place": "100% %(odd)s"}), now_ms=1)
    reverse(buy(owner).entry, admin=manager)
    adjust([owner], -1, admin=manager, note="Paid twice")
    pay(owner, asset_kind="from_a_removed_app")
    assert [reasons.word(entry) for entry in owner.wallet.entries.order_by("id")] == [
        "Welcome gift",
        "Lantern for 100% %(odd)s",
        "Refund: Lantern for 100% %(odd)s",
        "Lantern",
        "Reversed: Lantern (A mistake)",
        "Deducted by an admin: Paid twice",
        "from_a_removed_app",
    ]


def test_an_entry_is_worded_in_the_language_of_whoever_reads_it(api, owner):
    reasons.register("prize", lazy(translation.get_language, str)())
    pay(owner)
    for language in ["zh-hans", "en"]:
        reply = api(owner).get("/api/wallet/entries", HTTP_ACCEPT_LANGUAGE=language)
        assert reply.json()["results"][0]["reason"] == language


def test_the_api_shows_owners_their_wallet_and_nobody_elses(api, clock, owner, outsider):
    buy(owner, 3)
    assert api(owner).get("/api/wallet").json() == {"balance": 7}
    assert api(owner).get("/api/wallet/entries").json()["results"][0] == {
        "amount": -3,
        "balanceAfter": 7,
        "kind": "purchase",
        "assetKind": "lantern",
        "reason": "Lantern",
        "createdAtMs": clock.now,
    }
    assert api(outsider).get("/api/wallet").json() == {"balance": 10}
    assert len(api(outsider).get("/api/wallet/entries").json()["results"]) == 1
    for path in ["/api/wallet", "/api/wallet/entries"]:
        assert error_of(api().get(path))[0] == 401


def test_a_new_entry_does_not_shift_the_next_page(api, clock, owner, django_assert_num_queries):
    for _ in range(history.PAGE_SIZE + 1):
        pay(owner)
    client = api(owner)
    with django_assert_num_queries(2):
        first = client.get("/api/wallet/entries").json()
    pay(owner)
    second = client.get(first["next"]).json()
    balances = [entry["balanceAfter"] for entry in first["results"] + second["results"]]
    assert (balances, second["next"]) == (list(range(61, 9, -1)), None)
    assert error_of(client.get("/api/wallet/entries?cursor=x")) == (400, "invalid_cursor")


def test_the_page_lists_the_history_as_text(client, owner, outsider, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 1)
    reasons.register("prize", "Prize", how_to_earn="Win a prize.")
    buy(owner, reason={"place": "<b>the hall</b>"})
    buy(outsider, reason={"place": "elsewhere"})
    client.force_login(owner)

    newest = client.get("/wallet")
    assert "Lantern for &lt;b&gt;the hall" in newest.text
    assert "<span data-wallet-balance>9</span>" in newest.text
    assert "Win a prize." in newest.text
    assert "elsewhere" not in newest.text
    older = client.get("/wallet", {"cursor": newest.context["page"].next_cursor})
    assert "Welcome gift" in older.text
    assert client.get("/wallet?cursor=x").status_code == 400


def test_a_visitor_is_invited_to_play_and_gets_no_wallet(client, db):
    assert "You start with 10 light points" in client.get("/wallet").text
    assert not Entry.objects.exists()
