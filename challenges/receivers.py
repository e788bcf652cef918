"""What the daily and the achievements do when something happens below them."""

from typing import Any

from django.dispatch import receiver

from challenges.achievements import measures, progress
from challenges.daily import results
from puzzle_runtime.tiles.models import Attempt, Status
from puzzle_runtime.tiles.signals import attempt_finished, score_reviewed
from tilelight import timesource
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
