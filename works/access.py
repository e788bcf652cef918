"""Who may see which work and picture. What a viewer may not see is a 404."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, ManyToOneRel, OuterRef, Q, QuerySet
from django.utils.translation import gettext

from tilelight.accounts.models import User
from tilelight.api.paging import Page, paginate
from tilelight.errors import NotFound
from works.models import Level, Picture, PictureStatus, Visibility, Work, WorkStatus

Viewer = User | AnonymousUser | None


def published_works() -> QuerySet[Work]:
    """Anyone with the address may open and play these."""
    return Work.objects.filter(status=WorkStatus.PUBLISHED)


def listed_works() -> QuerySet[Work]:
    """These may also be offered: on the plaza, in search, as similar works."""
    return published_works().filter(visibility=Visibility.PUBLIC)


def is_author(viewer: Viewer, work: Work) -> bool:
    return viewer is not None and viewer.pk == work.author_id


def is_moderator(viewer: Viewer) -> bool:
    """Being staff is not enough: a wallet manager is staff too."""
    return viewer is not None and viewer.is_staff and viewer.has_perm("works.change_work")


def may_see(viewer: Viewer, work: Work) -> bool:
    return work.status == WorkStatus.PUBLISHED or is_author(viewer, work) or is_moderator(viewer)


def visible_work(viewer: Viewer, work_id: str) -> Work:
    """A published work; or any other, for its author and for moderators."""
    work = _works().filter(id=work_id).first()
    if work is None or not may_see(viewer, work):
        raise no_such_work()
    return work


def own_work(viewer: Viewer, work_id: str) -> Work:
    work = _works().filter(id=work_id).first()
    if work is None or not is_author(viewer, work):
        raise no_such_work()
    return work


def own_works_page(author: User, cursor: str | None) -> Page[Work]:
    works = Work.objects.filter(author=author).select_related("author")
    return paginate(works, order=["-created_at_ms", "-id"], cursor=cursor)


def level_of(work: Work, level_id: str) -> Level:
    level = all_levels(work).filter(id=level_id).first()
    if level is None:
        raise NotFound("level_not_found", gettext("This level is no longer there."))
    return level


def all_levels(work: Work) -> QuerySet[Level]:
    return work.levels.select_related("picture__original", "next_picture__original")


def ready_levels(work_id: str) -> QuerySet[Level]:
    """In order, with pictures. A published work may also have levels that are still being cut."""
    levels = Level.objects.filter(work_id=work_id, picture__status=PictureStatus.READY)
    return levels.select_related("picture")


def used_by_other_apps() -> Q:
    """Matches the pictures that a row outside this app, such as an attempt, points at."""
    held = Q(pk__in=[])
    for relation in Picture._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.field.model._meta.app_label != "works":
            rows = relation.field.model._base_manager.filter(
                **{relation.field.name: OuterRef("pk")}
            )
            if getattr(relation.on_delete, "__name__", "") == "PROTECT":
                held |= Q(Exists(rows))
    return held


def is_open_to_all(picture: Picture) -> bool:
    """True in a published work, and after that for as long as an attempt shows it."""
    if picture.is_blocked:
        return False
    work = picture.work
    if work and work.status == WorkStatus.PUBLISHED and picture.released_at_ms is None:
        return True
    return Picture.objects.filter(used_by_other_apps(), id=picture.id).exists()


def is_owner(viewer: Viewer, picture: Picture) -> bool:
    """False while the picture is blocked, even for its owner."""
    return isinstance(viewer, User) and viewer.id == picture.owner_id and not picture.is_blocked


def may_see_private_picture(viewer: Viewer, picture: Picture) -> bool:
    return is_owner(viewer, picture) or is_moderator(viewer)


def no_such_work() -> NotFound:
    return NotFound("work_not_found", gettext("This work is no longer there."))


def _works() -> QuerySet[Work]:
    return Work.objects.select_related("author", "remix_of_author")
