"""What an admin may do to a balance. Each entry records who did it and why."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tilelight.errors import InsufficientPoints, Malformed, WrongState
from tilelight.wallet import ledger, reasons
from tilelight.wallet.models import UNDOING_KINDS, Entry, Kind, Status
from tilelight.wallet.operations import record_outcome

NAMES_IN_A_REFUSAL = 5


@transaction.atomic
def adjust(
    *, wallet_ids: Collection[int], amount: int, note: str, admin_id: str, key: str, now_ms: int
) -> list[Entry]:
    """Add `amount`, which may be negative, to all of these wallets or to none.

    Returns the new entries. Anonymous wallets, and those where the key was used, get none.
    """
    if amount == 0:
        raise ValueError("An adjustment must change the balance.")
    reason = _required_reason(note)
    wallets = [wallet for wallet in ledger.lock("id", wallet_ids) if wallet.player_id]
    key_digest = ledger.digest(Kind.ADJUSTMENT, key)
    repeats = Entry.objects.filter(wallet_id__in=wallet_ids, key_digest=key_digest)
    earlier = {entry.wallet_id: entry for entry in repeats}
    entries = []
    for wallet in wallets:
        entry = ledger.draft(
            wallet,
            kind=Kind.ADJUSTMENT,
            amount=amount,
            asset_kind=reasons.ADMIN_GRANT if amount > 0 else reasons.ADMIN_DEDUCTION,
            reason=reason,
            key=key,
            now_ms=now_ms,
            admin_id=admin_id,
        )
        if wallet.pk in earlier:
            ledger.check_repeats(entry, earlier[wallet.pk])
        else:
            entries.append(entry)
    _check_all_affordable(entries)
    return Entry.objects.bulk_create(entries, batch_size=500)


@transaction.atomic
def reverse(*, entry: Entry, note: str, admin_id: str, now_ms: int) -> Entry:
    """Undo an entry, once, by a new one of the opposite amount."""
    reason = _required_reason(note)
    [wallet] = ledger.lock("id", [entry.wallet_id])
    entry = Entry.objects.select_related("wallet", "reversal").get(pk=entry.pk)
    if obstacle := obstacle_to_reversing(entry):
        raise WrongState("entry_not_reversible", obstacle)
    reversal = ledger.draft_opposite(
        wallet, entry, kind=Kind.REVERSAL, reason=reason, now_ms=now_ms, admin_id=admin_id
    )
    _check_all_affordable([reversal])
    if entry.kind == Kind.PURCHASE:
        # Ends a purchase that was left open, so that it cannot be refunded as well.
        record_outcome(entry, Status.REFUNDED)
    return ledger.append(reversal)


def obstacle_to_reversing(entry: Entry) -> str | None:
    if entry.kind in UNDOING_KINDS:
        return _("A refund or a reversal cannot be reversed. Grant or deduct points instead.")
    if hasattr(entry, "reversal"):
        return _("This entry has already been undone.")
    if entry.wallet.player_id is None:
        return _("The wallets of deleted accounts cannot be changed.")
    return None


def _required_reason(note: str) -> ledger.Facts:
    if not note.strip():
        raise Malformed("reason_required", _("Give a reason."))
    return {"note": note.strip()}


def _check_all_affordable(entries: Sequence[Entry]) -> None:
    short = [entry.wallet for entry in entries if entry.balance_after < 0]
    if not short:
        return
    names = [f"{wallet} ({wallet.balance})" for wallet in short[:NAMES_IN_A_REFUSAL]]
    if len(short) > NAMES_IN_A_REFUSAL:
        names.append("…")
    message = ngettext(
        "Nothing was changed, because %(count)s wallet holds too few points: %(names)s.",
        "Nothing was changed, because %(count)s wallets hold too few points: %(names)s.",
        len(short),
    )
    raise InsufficientPoints(
        "insufficient_points", message % {"count": len(short), "names": ", ".join(names)}
    )
