"""What the daily and the achievements do when something happens below them."""

from typing import Any

from django.dispatch import receiver

from challenges.achievements import measures, progress
from challenges.achievements.presenters import present_all
from challenges.daily import results
from challenges.models import DailyResult
from puzzle_runtime.models import Attempt, Status
from puzzle_runtime.signals import attempt_finished, score_reviewed
from tilelight import timesource
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.accounts.signals import account_deleting, account_exporting, guest_merging
from works.models import Work, WorkStatus
from works.signals import work_changed, work_published


@receiver([attempt_finished, score_reviewed])
def count_attempt(*, attempt: Attempt, **kwargs: Any) -> None:
    """A held clear counts when it is approved, which happens at most once."""
    is_daily = attempt.run.single_level and results.score_attempt(attempt) is not None
    if attempt.is_held:
        return
    amounts = measures.of_clear(attempt) if attempt.status == Status.CLEARED else {}
    if is_daily:
        amounts |= measures.of_dailies(attempt.player_id)
    progress.advance(player_id=attempt.player_id, amounts=amounts, now_ms=timesource.now_ms())


@receiver([work_published, work_changed])
def count_work(*, work: Work, **kwargs: Any) -> None:
    if work.status == WorkStatus.PUBLISHED:
        amounts = measures.of_published(work)
        progress.advance(player_id=work.author_id, amounts=amounts, now_ms=timesource.now_ms())


@receiver(guest_merging)
def bring_days_and_progress(*, guest: User, account: User, **kwargs: Any) -> None:
    now_ms = timesource.now_ms()
    results.merge_results(guest=guest, account=account)
    progress.merge_progress(guest=guest, account=account, now_ms=now_ms)
    # Their days together may make a streak that neither had.
    progress.advance(player_id=account.id, amounts=measures.of_dailies(account.id), now_ms=now_ms)


@receiver(account_deleting)
def lock_days(*, player: User, **kwargs: Any) -> None:
    """Deleting a player locks their wallet, and a claim locks its result before the wallet."""
    list(DailyResult.objects.filter(player=player).select_for_update().order_by("id").values("id"))


@receiver(account_exporting)
def export_days_and_progress(*, player: User, archive: Archive, **kwargs: Any) -> None:
    own = DailyResult.objects.filter(player=player).select_related("attempt").order_by("daily")
    archive.add_json(
        "daily",
        [
            {
                "date": result.daily_id,
                "runId": result.attempt.run_id,
                "state": result.state,
                "completion": result.completion,
                "score": result.score,
                "claimed": result.claimed,
            }
            for result in own.iterator()
        ],
    )
    archive.add_json("achievements", present_all(player.id))
