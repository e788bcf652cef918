"""Buying a prop: the charge, the effect and the key commit together or not at all."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.attempts import (
    CLOCK_COLUMNS,
    locked_attempt,
    require_level,
    require_no_race,
    save_attempt,
)
from puzzle_runtime.tiles.models import Attempt, Outcome, Prop, Purchase
from puzzle_runtime.tiles.pausing import ClockCall, is_late, note_call, take_clock
from puzzle_runtime.tiles.runs import key_reused
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.db.statements import insert_once
from tilelight.errors import InsufficientPoints, WrongState
from tilelight.wallet import operations
from tilelight.wallet.services import balance_of

PRICE = 1
ASSET_KINDS = {
    Prop.HINT: "puzzle_prop_hint",
    Prop.PREVIEW: "puzzle_prop_preview",
    Prop.FREEZE: "puzzle_prop_freeze_time",
}


@dataclass(frozen=True)
class Receipt:
    outcome: Outcome
    balance: int
    attempt: Attempt


def buy_prop(
    *,
    player: User,
    run_id: str,
    level_index: int,
    kind: Prop,
    key: str,
    call: ClockCall,
    now_ms: int,
) -> Receipt:
    with locked_attempt(run_id=run_id, player_id=player.id, now_ms=now_ms) as attempt:
        if earlier := _purchases(player.id, key):
            [first] = earlier
            if (first.run_id, first.level_index, first.kind) != (run_id, level_index, kind):
                raise key_reused()
            return Receipt(Outcome(first.outcome), balance_of(player.id), attempt)
        _require_usable(attempt, level_index, kind)
        outcome = Outcome.USED if attempt.is_playing else Outcome.EXPIRED
        _record(attempt, kind, key, outcome)
        try:
            operation = operations.deduct(
                player_id=player.id,
                amount=PRICE,
                asset_kind=ASSET_KINDS[kind],
                key=f"prop:{key}",
                now_ms=now_ms,
            )
        except InsufficientPoints:
            if attempt.is_playing:
                raise
            return Receipt(outcome, balance_of(player.id), attempt)
        if attempt.is_playing:
            _apply(attempt, kind, call, now_ms)
            operations.settle(operation)
        else:
            operations.refund(operation, now_ms=now_ms)
        return Receipt(outcome, operation.balance, attempt)


@prepared
def _purchases(player_id: str, key: str) -> QuerySet[Purchase]:
    return Purchase.objects.filter(player_id=player_id, key=key)


def _require_usable(attempt: Attempt, level_index: int, kind: Prop) -> None:
    require_level(attempt, level_index)
    require_no_race(attempt)
    if attempt.status == Status.CLEARED:
        raise WrongState("level_cleared", _("This level is already cleared."))
    if kind == Prop.PREVIEW and attempt.preview_open:
        raise WrongState("preview_open", _("The original is already showing."))


def _record(attempt: Attempt, kind: Prop, key: str, outcome: Outcome) -> None:
    purchase = Purchase(
        player_id=attempt.player_id,
        key=key,
        run_id=attempt.run_id,
        level_index=attempt.level_index,
        kind=kind.value,
        outcome=outcome.value,
    )
    if not insert_once(purchase, unique="player_id, key"):
        raise key_reused()  # The same key at the same moment, on another run.


def _apply(attempt: Attempt, kind: Prop, call: ClockCall, now_ms: int) -> None:
    attempt.props_used.append(kind.value)
    if kind == Prop.FREEZE:
        attempt.set_clock(attempt.clock.freeze(now_ms))
    # A late purchase is still delivered, but leaves the clock as the page last asked for it.
    if kind == Prop.PREVIEW or not is_late(attempt.run, call):
        take_clock(attempt, call, paused=kind == Prop.PREVIEW, now_ms=now_ms)
    if not is_late(attempt.run, call):
        note_call(attempt.run, call)
    attempt.preview_open |= kind == Prop.PREVIEW
    save_attempt(attempt, [*CLOCK_COLUMNS, "props_used"])
