"""Paint the demo works and publish them, a level at a time, from wherever the last load stopped."""

import io
from collections.abc import Sequence

from django.contrib.auth.hashers import make_password
from django.db import transaction

from demo_works import status
from demo_works.catalogue import CATALOGUE, DemoLevel, DemoWork
from demo_works.models import LoadedStep
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.db import locks
from tilelight.errors import NotFound, Unavailable, WrongState
from works.models import Level, PictureStatus, Work, WorkStatus
from works.pictures.geometry import BOARD_SIZES
from works.refusals import explain
from works.services.editing import create_work
from works.services.levels import add_level, delete_level
from works.services.processing import process_picture
from works.services.publishing import publish
from works.translating import SITE_AUTHOR_USERNAME

AUTHOR_NAME = "Tilelight"
AUTHOR_USERNAME = SITE_AUTHOR_USERNAME


def load_demo(catalogue: Sequence[DemoWork] = CATALOGUE) -> int:
    """Add whatever this site has never had, and return the number of new levels."""
    with locks.site_lock("demo"):
        status.mark_loading()
        try:
            _create_drafts(catalogue)
            return sum(_load_level(demo, level) for demo, level in _in_turns(catalogue))
        finally:
            status.mark_done()


def _in_turns(catalogue: Sequence[DemoWork]) -> list[tuple[DemoWork, DemoLevel]]:
    """Every work's first level, then every second one: so the plaza shows all works early.

    Large pictures take longer, and come last.
    """
    levels = [(demo, level) for demo in catalogue for level in demo.levels]
    return sorted(levels, key=lambda pair: (bool(pair[0].size), pair[0].levels.index(pair[1])))


def _first_time(step: str) -> bool:
    """Call in the transaction that takes the step, so that both commit or neither does."""
    return LoadedStep.objects.get_or_create(key=step)[1]


@transaction.atomic
def _create_drafts(catalogue: Sequence[DemoWork]) -> None:
    if _first_time("author"):
        # With no password and no mail address there is nothing to sign in with or to reset.
        User.objects.create(
            username=AUTHOR_USERNAME, name=AUTHOR_NAME, password=make_password(None)
        )
    author = User.objects.filter(username=AUTHOR_USERNAME).first()
    if author is None:
        return
    now_ms = timesource.now_ms()
    for index, demo in enumerate(catalogue):
        if _first_time(demo.key):
            create_work(
                author=author,
                title=demo.title,
                summary=demo.summary,
                tags=demo.tags,
                allow_remix=True,
                import_key=demo.key,
                # It is published with this date, and lists put the newest first.
                now_ms=now_ms - index * 1000,
            )


def _load_level(demo: DemoWork, demo_level: DemoLevel) -> bool:
    """True if the level is new. One that an earlier load left uncut or unpublished is finished."""
    works = Work.objects.filter(author__username=AUTHOR_USERNAME, import_key=demo.key)
    work = works.exclude(status=WorkStatus.REMOVED).first()
    if work is None:
        return False
    step = f"{demo.key}/{demo_level.key}"
    is_new = not LoadedStep.objects.filter(key=step).exists()
    try:
        if is_new:
            _paint_and_add(work, demo, demo_level, step)
        level = work.levels.filter(import_key=demo_level.key).first()
        if level:
            _cut(level, step)
            _publish_once(work)
    except (NotFound, WrongState):
        # An admin removed or changed the work while this level was being painted.
        return False
    return is_new


def _paint_and_add(work: Work, demo: DemoWork, demo_level: DemoLevel, step: str) -> None:
    status.mark_loading()
    file = io.BytesIO()
    size = demo.size or BOARD_SIZES[demo.aspect]
    demo_level.paint(size).save(file, "JPEG", quality=95, subsampling="4:4:4")
    file.seek(0)
    with transaction.atomic():
        if _first_time(step):
            add_level(
                work=work,
                file=file,
                title=demo_level.title,
                alt_text=demo_level.alt_text,
                aspect=demo.aspect,
                import_key=demo_level.key,
                queue=False,
                by_operator=True,
                now_ms=timesource.now_ms(),
            )


def _cut(level: Level, step: str) -> None:
    # An interrupted load leaves its claim on the picture. Take it over at once.
    now_ms = max(timesource.now_ms(), level.picture.claimed_until_ms)
    process_picture(picture_id=level.picture_id, now_ms=now_ms)
    failed = Level.objects.filter(id=level.id, picture__status=PictureStatus.FAILED).first()
    if failed:
        # Most likely the disk is full. Undo the step, so that the next load tries it again.
        with transaction.atomic():
            delete_level(work=level.work, level_id=level.id, now_ms=timesource.now_ms())
            LoadedStep.objects.filter(key=step).delete()
        raise Unavailable(failed.problem, explain(failed.problem))


@transaction.atomic
def _publish_once(work: Work) -> None:
    if _first_time(f"{work.import_key} published"):
        publish(work=work, reviewed=True, now_ms=work.created_at_ms)
