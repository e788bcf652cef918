"""The steps that every write shares: lock the wallet, draft the entry, add it once."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Literal

from django.db import connection, transaction
from django.utils.translation import gettext as _

from tilelight.db.statements import (
    execute,
    insert_once,
    placeholders,
    stored_values,
    with_rows,
)
from tilelight.errors import InsufficientPoints, WrongState
from tilelight.wallet.models import Entry, Kind, Wallet

Facts = Mapping[str, str | int]

_GRANT_FIELDS = (
    *("wallet_id", "kind", "asset_kind", "amount", "balance_after"),
    *("reason", "key_digest", "created_at_ms"),
)
_GRANT_COLUMNS = ", ".join(_GRANT_FIELDS)
_APPEND_UNDER_CAP = f"""
    WITH drafts ({_GRANT_COLUMNS}, from_ms, until_ms, cap) AS (VALUES {{rows}})
    INSERT INTO wallet_entry ({_GRANT_COLUMNS}) SELECT {_GRANT_COLUMNS} FROM drafts
    WHERE cap >= amount + (
        SELECT COALESCE(SUM(paid.amount), 0) FROM wallet_entry AS paid
        WHERE paid.wallet_id = drafts.wallet_id
            AND paid.kind = '{Kind.GRANT}' AND paid.asset_kind = drafts.asset_kind
            AND paid.created_at_ms >= from_ms AND paid.created_at_ms < until_ms
    )
    ON CONFLICT (wallet_id, key_digest) DO NOTHING
    RETURNING wallet_id, id
"""


def in_transaction() -> AbstractContextManager[None]:
    """Join the caller's transaction, or open one.

    Every refusal comes before the first write, so a savepoint would be two wasted queries.
    """
    return nullcontext() if connection.in_atomic_block else transaction.atomic()


def lock(column: Literal["id", "player_id"], values: Collection[int | str]) -> list[Wallet]:
    """Lock the matching wallets until the commit, in id order so that nobody deadlocks."""
    if not values:
        return []
    # SQLite has no row locks: there, the transaction holds the one write lock from its start.
    locking = "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    query = (
        f"SELECT id, player_id, balance FROM wallet_wallet"
        f" WHERE {column} IN ({placeholders(values)}) ORDER BY id {locking}"
    )
    columns = ["id", "player_id", "balance"]
    return [Wallet.from_db(connection.alias, columns, row) for row in execute(query, list(values))]


def digest(kind: Kind, key: str) -> str:
    """Each kind has its own keys, so a key that a player picks cannot block a grant or refund."""
    text = f"{kind.value}:{key}".encode(errors="surrogatepass")
    return hashlib.blake2b(text, digest_size=16).hexdigest()


def draft(
    wallet: Wallet,
    *,
    kind: Kind,
    amount: int,
    asset_kind: str,
    reason: Facts | None,
    key: str,
    now_ms: int,
    reverses: Entry | None = None,
    admin_id: str | None = None,
) -> Entry:
    """The next entry of a locked wallet, not saved yet."""
    return Entry(
        wallet=wallet,
        kind=kind,
        amount=amount,
        balance_after=wallet.balance + amount,
        asset_kind=asset_kind,
        reason=dict(reason or {}),
        key_digest=digest(kind, key),
        created_at_ms=now_ms,
        reverses=reverses,
        admin_id=admin_id,
    )


def draft_opposite(
    wallet: Wallet,
    entry: Entry,
    *,
    kind: Kind,
    reason: Facts,
    now_ms: int,
    admin_id: str | None = None,
) -> Entry:
    """The entry that undoes `entry`, not saved yet."""
    return draft(
        wallet,
        kind=kind,
        amount=-entry.amount,
        asset_kind=entry.asset_kind,
        reason=reason,
        key=entry.key_digest,
        now_ms=now_ms,
        reverses=entry,
        admin_id=admin_id,
    )


def earlier(entry: Entry) -> Entry | None:
    """The saved entry that this draft repeats, if its key has been used."""
    for first in Entry.objects.filter(wallet_id=entry.wallet_id, key_digest=entry.key_digest):
        check_repeats(entry, first)
        return first
    return None


def check_repeats(entry: Entry, first: Entry) -> None:
    """Refuse a key that is used again with other fields."""
    fields = ["amount", "asset_kind", "admin_id"]
    # An admin's reason is part of the request. Other facts, such as a title, may have changed.
    if entry.kind == Kind.ADJUSTMENT:
        fields.append("reason")
    if any(getattr(entry, field) != getattr(first, field) for field in fields):
        raise WrongState("key_reused", _("This key was already used for something else."))


def append(entry: Entry) -> Entry:
    """Save a draft, or return the saved entry that it repeats. The database moves the balance."""
    if entry.balance_after >= 0 and insert_once(entry, unique="wallet_id, key_digest"):
        return entry
    if first := earlier(entry):
        return first
    raise InsufficientPoints


def append_under_cap(grants: Sequence[Entry], *, cap: int, span_ms: tuple[int, int]) -> list[Entry]:
    """Save drafts for different wallets, and return those that were saved.

    A draft is left out if its key was used, or if its wallet's grants of that asset kind within
    the span would pass `cap` points.
    """
    rows = [[*stored_values(entry, _GRANT_FIELDS), *span_ms, cap] for entry in grants]
    ids = dict(execute(*with_rows(_APPEND_UNDER_CAP, rows))) if rows else {}
    for entry in grants:
        if entry.wallet_id in ids:
            entry.pk, entry._state.adding = ids[entry.wallet_id], False
        else:
            earlier(entry)  # Refuses a key that was used for something else.
    return [entry for entry in grants if entry.wallet_id in ids]
