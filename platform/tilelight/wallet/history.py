"""A player's own view of the ledger."""

from typing import TypedDict

from django.db.models import QuerySet

from tilelight.api.paging import Page, paginate
from tilelight.wallet import reasons
from tilelight.wallet.models import Entry

PAGE_SIZE = 50


class EntryJson(TypedDict):
    amount: int
    balanceAfter: int
    kind: str
    assetKind: str
    reason: str
    createdAtMs: int


def entries_of(player_id: str) -> QuerySet[Entry]:
    return Entry.objects.filter(wallet__player_id=player_id)


def page_of(player_id: str, *, cursor: str | None) -> Page[Entry]:
    return paginate(entries_of(player_id), order=["-id"], cursor=cursor, size=PAGE_SIZE)


def present(entry: Entry) -> EntryJson:
    return {
        "amount": entry.amount,
        "balanceAfter": entry.balance_after,
        "kind": entry.kind,
        "assetKind": entry.asset_kind,
        "reason": reasons.word(entry),
        "createdAtMs": entry.created_at_ms,
    }
