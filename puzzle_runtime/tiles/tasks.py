"""Each task is named, because queued jobs and operators' tools refer to the name."""

import logging

from celery import shared_task
from django.db.models import QuerySet

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.attempts import read_attempt
from puzzle_runtime.tiles.models import Attempt
from tilelight import timesource
from tilelight.errors import NotFound
from tilelight.ops import jobs

logger = logging.getLogger(__name__)


@jobs.every(5)
@shared_task(name="puzzle_runtime.tasks.sweep")
def sweep() -> None:
    """Fail the overdue attempts of players who have left."""
    _settle(Attempt.objects.filter(deadline_ms__lte=timesource.now_ms()).order_by("deadline_ms"))


@shared_task(name="puzzle_runtime.tasks.end_removed_attempts")
def end_removed_attempts() -> None:
    """Tell the players of a work that was taken down, rather than wait for their next call."""
    _settle(Attempt.objects.filter(picture__is_blocked=True))


def _settle(attempts: QuerySet[Attempt]) -> None:
    for run_id, player_id in attempts.filter(status=Status.PLAYING).values_list("run", "player"):
        try:
            read_attempt(run_id=run_id, player_id=player_id, now_ms=timesource.now_ms())
        except NotFound:  # Deleted, or merged into an account, since the list was read.
            continue
        except Exception:  # One bad run must not keep all later ones waiting.
            logger.exception("Run %s could not be settled", run_id)
