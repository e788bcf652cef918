"""Reading, locking and paying into players' wallets."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Expression, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.timesource import DAY_MS
from tilelight.wallet import ledger
from tilelight.wallet.models import Entry, Kind, Wallet


def balance_of(player_id: str) -> int:
    return next((row["balance"] for row in _balances(player_id)), 0)


@prepared
def _balances(player_id: str) -> QuerySet[Wallet, Any]:
    return Wallet.objects.filter(player_id=player_id).values("balance")


def lock_wallets(player_ids: Iterable[str]) -> list[Wallet]:
    """Lock these players' wallets, in id order, until the caller's transaction ends.

    A player who has no wallet yet gets an empty one; a player who is gone is left out.
    """
    wanted = set(player_ids)
    wallets = ledger.lock("player_id", wanted)
    if len(wallets) == len(wanted):
        return wallets
    lacking = User.objects.filter(pk__in=wanted, wallet=None).values_list("pk", flat=True)
    Wallet.objects.bulk_create([Wallet(player_id=pk) for pk in lacking], ignore_conflicts=True)
    return ledger.lock("player_id", wanted)


def grant(
    *,
    player_id: str,
    amount: int,
    asset_kind: str,
    reason: ledger.Facts | None = None,
    key: str,
    now_ms: int,
    daily_cap: int | None = None,
) -> Entry | None:
    """Lock a player's wallet and `pay` into it. Nothing is paid if the player is gone."""
    with ledger.in_transaction():
        for wallet in lock_wallets([player_id]):
            return pay(
                wallet,
                amount=amount,
                asset_kind=asset_kind,
                reason=reason,
                key=key,
                now_ms=now_ms,
                daily_cap=daily_cap,
            )
    return None


def pay(
    wallet: Wallet,
    *,
    amount: int,
    asset_kind: str,
    reason: ledger.Facts | None = None,
    key: str,
    now_ms: int,
    daily_cap: int | None = None,
) -> Entry | None:
    """Pay into a wallet that the caller has locked, once per key.

    Nothing is paid, and None is returned, if the key was used, or if the UTC day's grants of this
    asset kind would pass `daily_cap` points.
    """
    paid = pay_each(
        {wallet: key},
        amount=amount,
        asset_kind=asset_kind,
        reason=reason,
        now_ms=now_ms,
        daily_cap=daily_cap,
    )
    return paid[0] if paid else None


def pay_each(
    keys: Mapping[Wallet, str],
    *,
    amount: int,
    asset_kind: str,
    reason: ledger.Facts | None = None,
    now_ms: int,
    daily_cap: int | None = None,
) -> list[Entry]:
    """`pay` the same into several wallets, each under its own key."""
    if amount <= 0:
        raise ValueError("A grant's amount must be positive.")
    drafts = [
        ledger.draft(
            wallet,
            kind=Kind.GRANT,
            amount=amount,
            asset_kind=asset_kind,
            reason=reason,
            key=key,
            now_ms=now_ms,
        )
        for wallet, key in keys.items()
    ]
    if daily_cap is None:
        paid = [entry for entry in drafts if ledger.append(entry) is entry]
    else:
        paid = ledger.append_under_cap(drafts, cap=daily_cap, span_ms=day_around(now_ms))
    for entry in paid:
        entry.wallet.balance = entry.balance_after
    return paid


def day_around(at_ms: int) -> tuple[int, int]:
    """When the UTC day begins, and when the next does."""
    midnight_ms = at_ms - at_ms % DAY_MS
    return midnight_ms, midnight_ms + DAY_MS


def granted_between(
    player_id: OuterRef, asset_kind: str, from_ms: int, until_ms: int
) -> Expression:
    """What counts against a daily cap, for a query. With no lock, it may be less than is due."""
    grants = Entry.objects.filter(
        wallet__player_id=player_id,
        kind=Kind.GRANT,
        asset_kind=asset_kind,
        created_at_ms__gte=from_ms,
        created_at_ms__lt=until_ms,
    )
    total = grants.order_by().values("wallet_id").annotate(total=Sum("amount")).values("total")
    return Coalesce(Subquery(total), 0)


def make_anonymous(*, player_id: str) -> None:
    """Unlink a wallet from its player and erase its reasons. Every amount stays."""
    with ledger.in_transaction():
        for wallet in ledger.lock("player_id", [player_id]):
            wallet.player = None
            wallet.save(update_fields=["player"])
            wallet.entries.update(reason={})
