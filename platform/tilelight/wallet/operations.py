"""Asset operations: deduct the price, then settle if the asset was delivered, or refund."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from tilelight.db.statements import insert_once
from tilelight.errors import NotFound, WrongState
from tilelight.wallet import ledger
from tilelight.wallet.models import Entry, Kind, Outcome, Status
from tilelight.wallet.services import lock_wallets


@dataclass
class Operation:
    """A purchase in progress. `status` is None until it is settled or refunded."""

    entry: Entry
    balance: int
    status: Status | None = None
    repeated: bool = False


def deduct(
    *,
    player_id: str,
    amount: int,
    asset_kind: str,
    reason: ledger.Facts | None = None,
    key: str,
    now_ms: int,
) -> Operation:
    """Take the price, or raise InsufficientPoints with nothing written.

    The same key again charges nothing and returns the first operation, marked `repeated`.
    """
    if amount <= 0:
        raise ValueError("A price must be positive.")
    with ledger.in_transaction():
        wallets = lock_wallets([player_id])
        if not wallets:
            raise NotFound("player_not_found", _("This account no longer exists."))
        entry = ledger.draft(
            wallets[0],
            kind=Kind.PURCHASE,
            amount=-amount,
            asset_kind=asset_kind,
            reason=reason,
            key=key,
            now_ms=now_ms,
        )
        saved = ledger.append(entry)
        if saved is entry:
            return Operation(entry, entry.balance_after)
        return Operation(saved, wallets[0].balance, _status_of(saved), repeated=True)


def settle(operation: Operation) -> None:
    """Keep the price. Repeating it is harmless; after a refund it raises WrongState."""
    _end(operation, Status.SETTLED)


def refund(operation: Operation, *, now_ms: int) -> None:
    """Give the price back by a new entry. Repeating it is harmless; once settled it raises."""
    purchase = operation.entry
    with ledger.in_transaction():
        [wallet] = ledger.lock("id", [purchase.wallet_id])
        operation.balance = wallet.balance
        if _end(operation, Status.REFUNDED):
            reason = purchase.reason if wallet.player_id else {}
            entry = ledger.draft_opposite(
                wallet, purchase, kind=Kind.REFUND, reason=reason, now_ms=now_ms
            )
            operation.balance = ledger.append(entry).balance_after


def record_outcome(purchase: Entry, status: Status) -> bool:
    """Record how a purchase ended, unless it has ended before. Says whether this call did."""
    return insert_once(Outcome(purchase_id=purchase.pk, status=status.value), unique="purchase_id")


def _end(operation: Operation, status: Status) -> bool:
    ended_now = record_outcome(operation.entry, status)
    if not ended_now and _status_of(operation.entry) != status:
        raise WrongState("operation_ended", _("This purchase has already ended another way."))
    operation.status = status
    return ended_now


def _status_of(purchase: Entry) -> Status | None:
    outcome = Outcome.objects.filter(purchase=purchase).first()
    return Status(outcome.status) if outcome else None
