"""A picture's crop, cut again from its original at up to 4,096 px, when a table first wants it."""

import logging

from celery import shared_task
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models import F

from puzzle_runtime.classic.models import LargePicture
from tilelight.ops import jobs
from works import files
from works.models import Picture, picture_part_url
from works.pictures.cutting import cut_large
from works.pictures.geometry import BOARD_SIZES, Size, centred_crop, fitted_box
from works.pictures.problems import BadPicture
from works.refusals import picture_limits

logger = logging.getLogger(__name__)

LONGEST_SIDE_PX = 4096
REQUEUE_AFTER_MS = 60_000
# A file that kills its worker must not do so for ever.
MAX_TRIES = 4

State = LargePicture.State


def source_size(picture: Picture) -> Size:
    """The pixels that a table can get of this picture."""
    original = picture.original
    if original is None:
        return BOARD_SIZES[picture.aspect]
    size = original.width, original.height
    crop = picture.crop or centred_crop(size, picture.aspect)
    left, top, right, bottom = fitted_box(crop, size, picture.aspect)
    width, height = (right - left) * size[0], (bottom - top) * size[1]
    scale = min(1, LONGEST_SIDE_PX / max(width, height))
    return round(width * scale), round(height * scale)


def state_of(picture: Picture) -> str | None:
    """None if no larger picture was ever wanted."""
    large: LargePicture | None = getattr(picture, "large", None)
    return large.state if large else None


def best_url(picture: Picture) -> str:
    is_ready = state_of(picture) == State.READY
    return picture_part_url(picture.id, files.LARGE) if is_ready else picture.picture_url


def request(picture: Picture, *, now_ms: int) -> None:
    """Queue the job if it can add detail. A waiting page asks again, so a lost job reruns."""
    state = state_of(picture)
    if state == State.WAITING:
        overdue = LargePicture.objects.filter(queued_at_ms__lte=now_ms - REQUEUE_AFTER_MS)
        is_due = bool(overdue.filter(picture=picture).update(queued_at_ms=now_ms))
    elif state is None and source_size(picture)[0] > BOARD_SIZES[picture.aspect][0]:
        picture.large, is_due = LargePicture.objects.get_or_create(
            picture=picture, defaults={"queued_at_ms": now_ms}
        )
    else:
        is_due = False
    if is_due:
        jobs.enqueue(cut_large_picture, picture.id)


@shared_task
def cut_large_picture(picture_id: str) -> None:
    waiting = LargePicture.objects.filter(picture_id=picture_id, state=State.WAITING)
    large = waiting.select_related("picture__original").first()
    if large is None or not waiting.filter(tries=large.tries).update(tries=F("tries") + 1):
        return
    byte_count = _cut_and_store(large.picture) if large.tries < MAX_TRIES else 0
    waiting.update(state=State.READY if byte_count else State.FAILED, byte_count=byte_count)


def _cut_and_store(picture: Picture) -> int:
    """The bytes stored, or 0 if it can never succeed. A storage error is raised, for a new try."""
    if picture.original_id is None:
        return 0
    try:
        with default_storage.open(files.original_name(picture.original_id)) as file:
            content = cut_large(
                file,
                aspect=picture.aspect,
                crop=picture.crop,
                limits=picture_limits(),
                size=source_size(picture),
            )
    except (BadPicture, FileNotFoundError) as error:
        logger.warning("Picture %s could not be cut larger: %r", picture.id, error)
        return 0
    files.write(files.part_name(picture.id, picture.tries, files.LARGE), ContentFile(content))
    return len(content)
