"""Celery beat's scheduler, for a site on which every worker runs its own beat."""

import logging
import os
import time
from typing import Any

from celery.beat import Scheduler
from django.core.cache import cache

logger = logging.getLogger(__name__)

TICK_S = 0.5


class SharedScheduler(Scheduler):
    """For each period of a task, the first beat to claim that period sends the task.

    The claims are in Redis, so there is no leader and no schedule file, and a restart does not
    delay a daily job.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._worker_pid = os.getppid()
        self._handled: dict[str, int] = {}

    def tick(self, *args: Any, **kwargs: Any) -> float:
        if os.getppid() != self._worker_pid:
            raise SystemExit  # The worker was killed, so it could not stop its beat.
        for name, entry in self.app.conf.beat_schedule.items():
            period = int(time.time() // entry["schedule"])
            if self._handled.get(name) == period:
                continue
            try:
                if cache.add(f"beat:{name}:{period}", True, entry["schedule"] + 60):
                    self.app.tasks[name].apply_async(retry=False, **entry["options"])
            except Exception as error:  # No broker error may stop beat.
                logger.warning("%s could not be sent: %r", name, error)
                return 2
            self._handled[name] = period
        return TICK_S
