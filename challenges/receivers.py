"""What the daily and the achievements do when a game ends or a work is published."""

from typing import Any

from django.dispatch import receiver

from challenges.achievements import measures, progress
from challenges.daily import results
from puzzle_runtime.leaderboards.results import Result, result_accepted
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.signals import attempt_finished, score_reviewed
from tilelight import timesource
from tilelight.wallet.models import Wallet
from works.models import Work, WorkStatus
from works.signals import work_changed, work_published


@receiver([attempt_finished, score_reviewed])
def score_daily(*, attempt: Attempt, **kwargs: Any) -> None:
    """A held clear counts when it is approved, which happens at most once."""
    is_daily = attempt.run.single_level and results.score_attempt(attempt) is not None
    if is_daily and not attempt.is_held:
        amounts = measures.of_dailies(attempt.player_id)
        progress.advance(player_id=attempt.player_id, amounts=amounts, now_ms=timesource.now_ms())


@receiver(result_accepted)
def count_result(*, result: Result, wallet: Wallet | None = None, **kwargs: Any) -> None:
    amounts, now_ms = measures.of_result(result), timesource.now_ms()
    progress.advance(player_id=result.player_id, amounts=amounts, now_ms=now_ms, wallet=wallet)


@receiver([work_published, work_changed])
def count_work(*, work: Work, **kwargs: Any) -> None:
    if work.status == WorkStatus.PUBLISHED:
        amounts = measures.of_published(work)
        progress.advance(player_id=work.author_id, amounts=amounts, now_ms=timesource.now_ms())
