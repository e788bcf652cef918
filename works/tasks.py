"""Background jobs. The services are imported late because they queue these same tasks."""

from celery import shared_task

from tilelight import timesource
from tilelight.ops.jobs import every


@shared_task
def cut_picture(picture_id: str) -> None:
    from works.services.processing import process_picture

    process_picture(picture_id=picture_id, now_ms=timesource.now_ms())


@every(15)
@shared_task
def requeue_stuck_pictures() -> None:
    from works.services import processing

    processing.requeue_stuck_pictures(now_ms=timesource.now_ms())


@every(10 * 60)
@shared_task
def delete_unused_pictures() -> None:
    from works.services import cleanup

    cleanup.delete_unused_pictures(now_ms=timesource.now_ms())


@every(12 * 60 * 60)
@shared_task
def delete_orphaned_files() -> None:
    from works.services import cleanup

    cleanup.delete_orphaned_files(now_ms=timesource.now_ms())
