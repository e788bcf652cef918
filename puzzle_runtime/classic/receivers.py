from typing import Any

from django.dispatch import receiver

from puzzle_runtime.classic.tasks import announce_takedown
from tilelight.ops import jobs
from works.models import Work
from works.signals import work_removed


@receiver(work_removed)
def close_tables(*, work: Work, **kwargs: Any) -> None:
    jobs.enqueue(announce_takedown, work.id)
