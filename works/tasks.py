"""Periodic jobs. Importing `processing` also registers its task, `cut_picture`."""

from celery import shared_task

from tilelight import timesource
from tilelight.ops.jobs import every
from works.services import cleanup, processing


@every(15)
@shared_task
def requeue_stuck_pictures() -> None:
    processing.requeue_stuck_pictures(now_ms=timesource.now_ms())


@every(10 * 60)
@shared_task
def delete_unused_pictures() -> None:
    cleanup.delete_unused_pictures(now_ms=timesource.now_ms())


@every(12 * 60 * 60)
@shared_task
def delete_orphaned_files() -> None:
    cleanup.delete_orphaned_files(now_ms=timesource.now_ms())
