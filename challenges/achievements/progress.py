"""Advancing, unlocking and paying. A player's wallet is the lock for all of their progress."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import Exists, QuerySet

from challenges.achievements.catalogue import ACHIEVEMENTS, Best, Measure
from challenges.models import Progress
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.db.statements import execute, placeholders, with_rows, write
from tilelight.wallet.models import Wallet
from tilelight.wallet.services import lock_wallets, pay

_BESTS = ", ".join(
    f"'{key}'" for key, achievement in ACHIEVEMENTS.items() if isinstance(achievement.measure, Best)
)
# One statement for all that a clear touches, since every submitted score waits for it.
_ADVANCE = f"""
    INSERT INTO challenges_progress AS kept (player_id, achievement, amount, is_news)
    VALUES {{rows}}
    ON CONFLICT (player_id, achievement) DO UPDATE
    SET amount = excluded.amount
        + CASE WHEN kept.achievement IN ({_BESTS}) THEN 0 ELSE kept.amount END
    WHERE kept.unlocked_at_ms IS NULL
        AND (kept.achievement NOT IN ({_BESTS}) OR excluded.amount > kept.amount)
    RETURNING achievement, amount
"""
_UNLOCK = """
    UPDATE challenges_progress SET unlocked_at_ms = %s, is_news = TRUE
    WHERE player_id = %s AND achievement IN ({keys})
"""


def advance(
    *, player_id: str, amounts: Mapping[Measure, int], now_ms: int, wallet: Wallet | None = None
) -> None:
    """Record what a player did, inside the caller's transaction, which may hold their `wallet`."""
    steps = {key: amounts.get(achievement.measure, 0) for key, achievement in ACHIEVEMENTS.items()}
    _advance(player_id, steps, now_ms, wallet)


def _advance(
    player_id: str, steps: Mapping[str, int], now_ms: int, wallet: Wallet | None = None
) -> None:
    rows = [(player_id, key, amount, False) for key, amount in steps.items() if amount]
    if not rows:
        return
    # The wallet comes first even if nothing unlocks: a first clear has locked it already, and
    # the other order would deadlock with that.
    wallet = wallet or next(iter(lock_wallets([player_id])), None)
    if wallet is None:
        return
    changed = execute(*with_rows(_ADVANCE, rows))
    unlocked = [key for key, amount in changed if amount >= ACHIEVEMENTS[key].target]
    if not unlocked:
        return
    write(_UNLOCK.format(keys=placeholders(unlocked)), [now_ms, player_id, *unlocked])
    for key in unlocked:
        pay(
            wallet,
            amount=ACHIEVEMENTS[key].reward,
            asset_kind=ACHIEVEMENTS[key].asset_kind,
            key=f"achievement:{key}",
            now_ms=now_ms,
        )


def news_of(player_id: str) -> QuerySet[Progress]:
    return Progress.objects.filter(player_id=player_id, is_news=True, achievement__in=ACHIEVEMENTS)


def has_news(player_id: str) -> Exists:
    return Exists(news_of(player_id))


@prepared
def _some_news(player_id: str) -> QuerySet[Progress, Any]:
    return news_of(player_id).values("id")[:1]


def take_news(*, player: User) -> list[Progress]:
    """The unlocks that the player has not been told of. If two pages ask, only one gets them."""
    if not _some_news(player.id):
        return []
    with transaction.atomic():
        lock_wallets([player.id])
        news = list(news_of(player.id).order_by("unlocked_at_ms", "id"))
        news_of(player.id).update(is_news=False)
    return news


def merge_progress(*, guest: User, account: User, now_ms: int) -> None:
    """The guest's unlocks move over without being paid again. Other progress is added up."""
    lock_wallets([guest.id, account.id])
    brought = list(Progress.objects.filter(player=guest, achievement__in=ACHIEVEMENTS))
    own = Progress.objects.filter(player=account)
    unlocked = set(own.exclude(unlocked_at_ms=None).values_list("achievement", flat=True))
    for progress in brought:
        if progress.unlocked_at_ms is not None and progress.achievement not in unlocked:
            own.filter(achievement=progress.achievement).delete()
            progress.player, progress.is_news = account, False
            progress.save()
    steps = {row.achievement: row.amount for row in brought if row.unlocked_at_ms is None}
    _advance(account.id, steps, now_ms)
