"""Background jobs: the same Celery tasks, on a worker or on this process's own threads.

A queued job can be lost. So a task takes ids, keeps its state in the database, can run twice,
and has a periodic task that finds what was left undone.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from django.conf import settings
from django.db import connections, transaction
from django.utils.module_loading import autodiscover_modules

from tilelight.celery import app

if TYPE_CHECKING:
    from celery import Task

AnyTask: TypeAlias = "Task[Any, Any]"
SomeTask = TypeVar("SomeTask", bound=AnyTask)

logger = logging.getLogger(__name__)

EMBEDDED_THREADS = 2
# Workers take from their queues in turn, so a backlog of pictures does not hold up the sweep.
PERIODIC_QUEUE = "periodic"


def every(seconds: float) -> Callable[[SomeTask], SomeTask]:
    """Run a task periodically, by Celery beat or by the embedded scheduler."""

    def schedule(task: SomeTask) -> SomeTask:
        options = {"expires": max(seconds * 2, 60), "queue": PERIODIC_QUEUE}
        entry = {"task": task.name, "schedule": seconds, "options": options}
        app.conf.beat_schedule = {**app.conf.beat_schedule, task.name: entry}
        return task

    return schedule


def enqueue(task: AnyTask, *ids: str | int) -> None:
    """Run a task once the current transaction has committed."""
    transaction.on_commit(lambda: _dispatch(task, ids))


def _dispatch(task: AnyTask, ids: tuple[str | int, ...]) -> None:
    if settings.REDIS_URL:
        try:
            task.apply_async(ids, retry=False)
        except Exception as error:  # The caller's write is committed, and must not seem to fail.
            logger.warning("%s waits for the next sweep: %r", task.name, error)
    elif EmbeddedWorker.running:
        EmbeddedWorker.running.submit(task, ids)
    else:
        # A management command has no worker, and would exit before a thread finished.
        task(*ids)


class EmbeddedWorker:
    """Replaces Celery's worker and beat inside `serve`."""

    running: "EmbeddedWorker | None" = None

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(EMBEDDED_THREADS, thread_name_prefix="job")
        self._stopping = threading.Event()

    def start(self) -> None:
        EmbeddedWorker.running = self

    def start_schedule(self) -> None:
        autodiscover_modules("tasks")
        # A thread each, so that a queue of pictures never delays the sweep.
        for name, entry in app.conf.beat_schedule.items():
            arguments = (app.tasks[name], entry["schedule"])
            threading.Thread(target=self._repeat, args=arguments, name=name, daemon=True).start()

    def submit(self, task: AnyTask, ids: tuple[str | int, ...]) -> None:
        self._pool.submit(_run, task, ids)

    def stop(self) -> None:
        """Finish the jobs under way. The queued ones are found again after the next start."""
        EmbeddedWorker.running = None
        self._stopping.set()
        self._pool.shutdown(cancel_futures=True)

    def _repeat(self, task: AnyTask, seconds: float) -> None:
        # A site that is only ever up for an hour must still get its daily jobs done.
        delay = min(seconds, 60)
        while not self._stopping.wait(delay):
            _run(task, ())
            delay = seconds


def _run(task: AnyTask, ids: tuple[str | int, ...]) -> None:
    try:
        task(*ids)
    except Exception:
        logger.exception("Job %s failed", task.name)
    finally:
        connections.close_all()
