import csv
import io

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.wallet import adjust, buy, ledger_of, pay, reverse
from tilelight.timesource import DAY_MS
from tilelight.wallet import managers, spreadsheet
from tilelight.wallet.admin import wallets as wallet_admin
from tilelight.wallet.models import Entry, Wallet
from tilelight.wallet.services import balance_of

WALLETS = "/admin/wallet/wallet/"
LEDGER = "/admin/wallet/entry/"


def form_on(response):
    """The hidden fields of the adjustment form, as a browser would send them back."""
    return {field.name: field.value() for field in response.context["form"].hidden_fields()}


def form_for(office, player):
    return form_on(office.get(f"{WALLETS}{player.wallet.pk}/change/"))


def choose(office, players, query="", **fields):
    chosen = [player.wallet.pk for player in players]
    data = {"action": "adjust_selected", "index": 0, "_selected_action": chosen, **fields}
    return office.post(WALLETS + query, data, follow=True)


def send(office, form, **fields):
    filled = {"direction": "grant", "points": 5, "reason": "Contest prize", **fields}
    return office.post(f"{WALLETS}adjust/", form | filled, follow=True)


def listed(office, path, **query):
    return list(office.get(path, query).context["cl"].result_list)


def rows_of(response):
    text = b"".join(response.streaming_content).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("search", ["night", "OWL@example.org", "owner"])
def test_a_wallet_is_found_by_name_mail_or_username(office, owner, outsider, search):
    assert listed(office, WALLETS, q=search) == [owner.wallet]


def test_a_grant_records_its_reason_and_admin_and_survives_a_double_submit(office, owner, manager):
    form = form_for(office, owner)
    assert "Changed 1 wallet by +5" in send(office, form).text
    assert "already been sent" in send(office, form).text
    entry = owner.wallet.entries.latest("id")
    assert (entry.admin, entry.reason) == (manager, {"note": "Contest prize"})
    send(office, form_for(office, owner), direction="deduct", points=15)
    assert ledger_of(owner) == [(10, 10), (5, 15), (-15, 0)]


def test_a_sent_form_that_is_edited_asks_before_it_counts(office, owner):
    form = form_for(office, owner)
    send(office, form)
    asked = send(office, form, points=7)
    assert "already sent with other values" in asked.text
    assert balance_of(owner.pk) == 15
    send(office, form_on(asked), points=7)
    assert balance_of(owner.pk) == 22


@pytest.mark.parametrize(
    "wrong",
    [
        {"reason": "  "},
        {"reason": "a\0b"},
        {"points": 0},
        {"points": -3},
        {"points": 10**30},
        {"direction": "sideways"},
        {"direction": "deduct", "points": 11},
    ],
)
def test_a_wrong_form_comes_back_with_its_error_and_can_be_put_right(office, owner, wrong):
    shown = send(office, form_for(office, owner), **wrong)
    assert shown.context["form"].errors
    assert balance_of(owner.pk) == 10
    send(office, form_on(shown))
    assert balance_of(owner.pk) == 15


@pytest.mark.parametrize("wallets", ["", "1,x", "9" * 30, "999999"])
def test_a_form_without_real_wallets_changes_nothing(office, wallets):
    assert "Choose the wallets first" in send(office, {"key": "k", "wallets": wallets}).text
    assert not Entry.objects.filter(admin__isnull=False).exists()


def test_a_bulk_deduction_takes_from_all_or_from_none(office, owner, outsider, manager):
    buy(owner, 8)
    form = form_on(choose(office, [owner, outsider]))
    assert "too few points: Night Owl (2)" in send(office, form, direction="deduct").text
    assert [balance_of(player.pk) for player in (owner, outsider, manager)] == [2, 10, 10]
    send(office, form, direction="deduct", points=2)
    assert [balance_of(player.pk) for player in (owner, outsider, manager)] == [0, 8, 10]


def test_select_all_covers_the_wallets_that_matched_when_it_was_chosen(office, make_player):
    guests = [make_player(guest=True) for _ in range(3)]
    form = form_on(choose(office, guests[:1], "?holder=guest", select_across=1))
    make_player(guest=True)
    send(office, form)
    assert {wallet.player for wallet in Wallet.objects.filter(balance=15)} == set(guests)


def test_too_many_wallets_at_once_are_refused(office, owner, outsider, monkeypatch):
    monkeypatch.setattr(wallet_admin, "MAX_WALLETS", 1)
    assert "Choose at most 1 wallets" in choose(office, [owner, outsider]).text


def test_an_anonymous_wallet_can_be_read_but_not_changed(office, owner):
    entry, form = pay(owner), form_for(office, owner)
    owner.delete()
    assert listed(office, WALLETS, holder="anonymous") == [entry.wallet]
    assert office.get(f"{WALLETS}{entry.wallet_id}/change/").context["form"] is None
    send(office, form)
    office.post(f"{LEDGER}{entry.pk}/change/", {"reason": "A mistake"})
    assert Wallet.objects.get(player=None).balance == 11


def test_an_entry_is_reversed_once_with_a_reason(office, owner, manager):
    entry = pay(owner, 4)
    path = f"{LEDGER}{entry.pk}/change/"
    assert office.post(path, {"reason": ""}).context["form"].errors
    assert "has been reversed" in office.post(path, {"reason": "Cheated"}, follow=True).text
    assert "already been undone" in office.post(path, {"reason": "Again"}, follow=True).text
    reversal = Entry.objects.get(reverses=entry)
    assert (reversal.admin, reversal.reason) == (manager, {"note": "Cheated"})
    assert ledger_of(owner) == [(10, 10), (4, 14), (-4, 10)]


def test_points_that_are_spent_cannot_be_taken_back(office, owner):
    buy(owner)
    starter = owner.wallet.entries.earliest("id")
    reply = office.post(f"{LEDGER}{starter.pk}/change/", {"reason": "Cheated"})
    assert "too few points" in reply.text
    assert balance_of(owner.pk) == 9


def test_the_ledger_is_filtered_and_searched(clock, office, owner, outsider, manager):
    clock.advance(DAY_MS // 2)
    purchase = buy(owner).entry
    clock.advance(DAY_MS)
    [prize] = adjust([outsider], 5, admin=manager, note="拼图 contest")
    for query, entries in [
        ({"kind__exact": "purchase"}, [purchase]),
        ({"asset": "lantern"}, [purchase]),
        ({"direction": "out"}, [purchase]),
        ({"since": "2027-01-07", "until": "2027-01-07"}, [purchase]),
        ({"since": "2027-01-08", "until": ""}, [prize]),
        ({"by": manager.pk}, [prize]),
        ({"q": "拼图"}, [prize]),
        ({"q": "owl@", "direction": "out"}, [purchase]),
        ({"wallet": outsider.wallet.pk}, list(outsider.wallet.entries.order_by("-id"))),
    ]:
        assert listed(office, LEDGER, **query) == entries, query
        exported = rows_of(office.get(f"{LEDGER}export/", query))
        assert [int(row["entry"]) for row in exported] == sorted(e.pk for e in entries), query


@pytest.mark.parametrize("query", ["since=soon", "direction=up", "wallet=x", "nonsense=1"])
def test_a_wrong_filter_leads_back_to_the_ledger(office, query):
    for path in [LEDGER, f"{LEDGER}export/"]:
        assert office.get(f"{path}?{query}").url.startswith(LEDGER)


def test_the_filters_can_show_their_counts(office, owner, manager):
    adjust([owner], 1, admin=manager)
    assert "Points in (3)" in office.get(LEDGER, {"_facets": 1, "since": "2020-01-01"}).text
    assert "Accounts (2)" in office.get(WALLETS, {"_facets": 1}).text


def test_the_lists_take_no_more_queries_as_they_grow(office, owner, manager, make_player):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for path in [WALLETS, LEDGER, f"{WALLETS}{owner.wallet.pk}/change/"]:
                office.get(path)
            rows_of(office.get(f"{LEDGER}export/"))
        return len(captured)

    queries()  # Fills the caches that last for the process or the session.
    few = queries()
    for entry in adjust([owner, make_player(), make_player()], 1, admin=manager):
        reverse(entry, admin=manager)
    assert queries() == few


def test_the_export_streams_in_batches_and_formulas_stay_text(office, make_player, monkeypatch):
    monkeypatch.setattr(spreadsheet, "BATCH_SIZE", 2)
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"]
    plain = ['Owl, "the" first', "夜\n猫", "a=b"]
    bought = [buy(make_player(name=name), 3).entry.pk for name in formulas + plain]
    reply = office.post(LEDGER, {"action": "export_selected", "_selected_action": bought})
    rows = rows_of(reply)
    assert [row["player"] for row in rows] == [f"'{name}" for name in formulas] + plain
    assert {(row["amount"], row["balance_after"], row["reason"]) for row in rows} == {
        ("-3", "7", "Lantern")
    }


def test_an_entry_outlives_the_admin_who_made_it(office, owner, make_player):
    former = make_player(is_staff=True)
    [entry] = adjust([owner], 1, admin=former)
    former.delete()
    for path in [LEDGER, f"{LEDGER}{entry.pk}/change/", f"{WALLETS}{owner.wallet.pk}/change/"]:
        assert "Deleted account" in office.get(path).text
    assert rows_of(office.get(f"{LEDGER}export/"))[-1]["admin_id"] == entry.admin_id


def test_not_even_a_superuser_has_a_form_that_edits_the_books(client, make_player, owner):
    client.force_login(make_player(is_superuser=True, is_staff=True))
    wallet, entry = f"{WALLETS}{owner.wallet.pk}", f"{LEDGER}{owner.wallet.entries.get().pk}"
    paths = [f"{WALLETS}add", f"{LEDGER}add", f"{wallet}/change", f"{wallet}/delete"]
    for path in [*paths, f"{entry}/delete"]:
        assert client.post(f"{path}/", {"balance": 99, "post": "yes"}).status_code == 403, path
    client.post(f"{entry}/change/", {"amount": 99})
    assert ledger_of(owner) == [(10, 10)]


def test_players_and_staff_without_the_permissions_can_do_nothing(client, owner, make_player):
    entry = f"{LEDGER}{owner.wallet.entries.get().pk}/change/"
    reads = [WALLETS, f"{WALLETS}{owner.wallet.pk}/change/", LEDGER, f"{LEDGER}export/", entry]
    reader = make_player(is_staff=True)
    reader.user_permissions.set(
        Permission.objects.filter(codename__in=["view_wallet", "view_entry"])
    )
    form = {
        "wallets": owner.wallet.pk,
        "key": "k",
        "direction": "grant",
        "points": 1,
        "reason": "x",
    }
    for player, reading, writing in [
        (owner, 302, 302),
        (make_player(is_staff=True), 403, 403),
        (reader, 200, 403),
    ]:
        client.force_login(player)
        assert {client.get(path).status_code for path in reads} == {reading}
        assert {client.post(path, form).status_code for path in [f"{WALLETS}adjust/", entry]} == {
            writing
        }
    assert ledger_of(owner) == [(10, 10)]


def test_a_wallet_manager_reaches_wallets_ledger_and_held_scores_and_nothing_else(office):
    for model in admin.site._registry:
        path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        is_theirs = model._meta.model_name in {"wallet", "entry", "heldscore", "heldspeedrun"}
        assert office.get(path).status_code == (200 if is_theirs else 403), path


def test_migrate_keeps_the_group_at_the_permissions_that_apps_allow(manager, monkeypatch):
    monkeypatch.setattr(managers, "_allowed", {"wallet.view_wallet"})
    managers.allow("sessions.view_session")
    Permission.objects.filter(codename="view_session").delete()
    Group.objects.get(name="wallet manager").permissions.add(
        Permission.objects.get(codename="change_user")
    )
    managers.sync_group(using="default")
    assert manager.get_all_permissions() == {"wallet.view_wallet", "sessions.view_session"}
