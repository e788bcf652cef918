from typing import Any

from django.dispatch import receiver

from puzzle_runtime.tiles.tasks import end_removed_attempts
from tilelight.ops import jobs
from works.signals import work_removed


@receiver(work_removed)
def end_attempts(**kwargs: Any) -> None:
    # Later, not here: the takedown holds the work's lock, and runs are locked before works.
    jobs.enqueue(end_removed_attempts)
