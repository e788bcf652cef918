"""Advancing, unlocking and paying. A player's wallet is the lock for all of their progress."""

from collections.abc import Mapping

from django.db import connection, transaction
from django.db.models import QuerySet

from challenges.achievements.catalogue import ACHIEVEMENTS, Achievement, Best, Measure
from challenges.models import Progress
from tilelight.accounts.models import User
from tilelight.wallet.services import grant, lock_wallets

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


def advance(*, player_id: str, amounts: Mapping[Measure, int], now_ms: int) -> None:
    """Record what a player did, inside the caller's transaction."""
    steps = {key: amounts.get(achievement.measure, 0) for key, achievement in ACHIEVEMENTS.items()}
    _advance(player_id, steps, now_ms)


def _advance(player_id: str, steps: Mapping[str, int], now_ms: int) -> None:
    rows = [(player_id, key, amount, False) for key, amount in steps.items() if amount]
    # The wallet comes first even if nothing unlocks: a first clear has locked it already, and
    # the other order would deadlock with that.
    if not rows or not lock_wallets([player_id]):
        return
    with connection.cursor() as cursor:
        cursor.execute(
            _ADVANCE.format(rows=", ".join(["(%s, %s, %s, %s)"] * len(rows))),
            [value for row in rows for value in row],
        )
        changed = cursor.fetchall()
    for key, amount in changed:
        if amount >= ACHIEVEMENTS[key].target:
            _unlock(player_id, ACHIEVEMENTS[key], now_ms)


def _unlock(player_id: str, achievement: Achievement, now_ms: int) -> None:
    progress = Progress.objects.filter(player_id=player_id, achievement=achievement.key)
    progress.update(unlocked_at_ms=now_ms, is_news=True)
    grant(
        player_id=player_id,
        amount=achievement.reward,
        asset_kind=achievement.asset_kind,
        key=f"achievement:{achievement.key}",
        now_ms=now_ms,
    )


def news_of(player_id: str) -> QuerySet[Progress]:
    return Progress.objects.filter(player_id=player_id, is_news=True, achievement__in=ACHIEVEMENTS)


def take_news(*, player: User) -> list[Progress]:
    """The unlocks that the player has not been told of. Of two pages that ask, one gets them."""
    if not news_of(player.id).exists():
        return []
    with transaction.atomic():
        lock_wallets([player.id])
        news = list(news_of(player.id).order_by("unlocked_at_ms", "id"))
        news_of(player.id).update(is_news=False)
    return news


def merge_progress(*, guest: User, account: User, now_ms: int) -> None:
    """What the guest unlocked comes along unpaid, as the guest was paid. The rest adds up."""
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
