"""Create, describe and delete works."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext

from tilelight.accounts.models import User
from tilelight.errors import Refused
from works import licences
from works.models import Level, Work, WorkStatus
from works.services.changes import lock, lock_for_editing, save_change
from works.services.storing import release_pictures
from works.signals import work_changed
from works.tags import MAX_TAG_LENGTH, MAX_TAGS, normalise_tags


def create_work(
    *,
    author: User,
    title: str,
    now_ms: int,
    summary: str = "",
    tags: str | Iterable[str] = (),
    allow_remix: bool = False,
    import_key: str = "",
) -> Work:
    return Work.objects.create(
        author=author,
        title=title,
        summary=summary,
        tags=checked_tags(tags),
        allow_remix=allow_remix,
        import_key=import_key,
        created_at_ms=now_ms,
        updated_at_ms=now_ms,
    )


@transaction.atomic
def edit_work(
    *,
    work: Work,
    now_ms: int,
    title: str | None = None,
    summary: str | None = None,
    tags: str | Iterable[str] | None = None,
    allow_remix: bool | None = None,
    cover_level_id: str | None = None,
) -> Work:
    """Change what is given and keep the rest."""
    lock_for_editing(work)
    text_before = (work.title, work.summary, work.tags)
    if title is not None:
        work.title = title
    if summary is not None:
        work.summary = summary
    if tags is not None:
        work.tags = checked_tags(tags)
    if allow_remix is not None:
        if allow_remix:
            _check_licences_allow_remix(work)
        work.allow_remix = allow_remix
    if cover_level_id is not None:
        if not Level.objects.filter(work=work, id=cover_level_id).exists():
            message = gettext("The cover must be one of this work's levels.")
            raise Refused("cover_not_in_work", message, {"coverLevelId": [message]})
        work.cover_level_id = cover_level_id
    reworded = text_before != (work.title, work.summary, work.tags)
    save_change(work, now_ms=now_ms, adds_content=reworded)
    return work


@transaction.atomic
def delete_work(*, work: Work, now_ms: int) -> None:
    """Its pictures stay for as long as attempts show them."""
    lock(work)
    if work.status == WorkStatus.PUBLISHED:
        work.status = WorkStatus.DRAFT
        work.save(update_fields=["status"])
        work_changed.send(Work, work=work)
    release_pictures(work=work, pictures=work.pictures.all(), now_ms=now_ms)
    Work.objects.filter(id=work.id).delete()


def _check_licences_allow_remix(work: Work) -> None:
    for position, licence in work.levels.values_list("position", "licence"):
        if not licences.recognise(licence).allows_remix:
            message = gettext("The licence of level %(number)d does not allow remixes.") % {
                "number": position
            }
            raise Refused("no_derivatives", message, {"allowRemix": [message]})


def checked_tags(typed: str | Iterable[str]) -> list[str]:
    tags = normalise_tags(typed)
    if len(tags) > MAX_TAGS:
        message = gettext("Use at most %(count)d tags.") % {"count": MAX_TAGS}
        raise Refused("too_many_tags", message, {"tags": [message]})
    if any(len(tag) > MAX_TAG_LENGTH for tag in tags):
        message = gettext("A tag can have at most %(count)d characters.") % {
            "count": MAX_TAG_LENGTH
        }
        raise Refused("tag_too_long", message, {"tags": [message]})
    return tags
