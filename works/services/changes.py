"""The steps that every change to a work begins and ends with."""

from django.conf import settings
from django.utils.translation import gettext

from tilelight.errors import WrongState
from works import access, licences
from works.models import Work, WorkStatus
from works.signals import work_changed


def lock(work: Work) -> None:
    """Lock the work's row until the transaction ends, and bring `work` up to date."""
    try:
        work.refresh_from_db(from_queryset=Work.objects.select_for_update(no_key=True))
    except Work.DoesNotExist:
        raise access.no_such_work() from None


def lock_for_editing(work: Work) -> None:
    lock(work)
    check_editable(work)


def check_editable(work: Work) -> None:
    if work.status == WorkStatus.REMOVED:
        raise WrongState(
            "work_removed", gettext("A moderator took this work down, so it cannot be changed.")
        )


def needs_review(work: Work) -> bool:
    return bool(settings.REVIEW_BEFORE_PUBLISH) and not access.is_moderator(work.author)


def save_change(work: Work, *, now_ms: int, adds_content: bool = False) -> None:
    """Save a locked work and announce it. New text or pictures may send it back for review."""
    if adds_content and work.status == WorkStatus.PUBLISHED and needs_review(work):
        work.status = WorkStatus.PENDING
    levels = list(access.ready_levels(work.id).values_list("id", "picture_id", "licence"))
    pictures = {level_id: picture_id for level_id, picture_id, _licence in levels}
    if not all(licences.recognise(licence).allows_remix for *_ids, licence in levels):
        work.allow_remix = False
    work.level_count = len(pictures)
    work.cover_id = pictures.get(work.cover_level_id or "") or next(iter(pictures.values()), None)
    work.updated_at_ms = now_ms
    work.save()
    work_changed.send(Work, work=work)
