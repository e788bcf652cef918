from celery import shared_task

from community.gifts import pictures
from community.notices import services as notices
from tilelight import timesource
from tilelight.ops.jobs import every


@every(12 * 60 * 60)
@shared_task
def clean_up() -> None:
    notices.delete_old_notices(now_ms=timesource.now_ms())
    pictures.delete_orphaned_files(now_ms=timesource.now_ms())
