"""Which collections, and which of their works, a viewer sees."""

from typing import NamedTuple

from django.db.models import Count, Prefetch, Q, QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from community.collections.models import Collection, CollectionItem
from tilelight.accounts.models import User
from tilelight.errors import NotFound
from works.models import Visibility, Work, WorkStatus
from works.presenters import WorkCard, present_card
from works.search.generation import cached

FEATURED_ROWS = 4
WORKS_IN_A_ROW = 8
_FEATURED_REMEMBER_S = 30


class FeaturedRow(NamedTuple):
    collection_id: str
    title: str
    cards: list[WorkCard]


def visible_collection(viewer: User | None, collection_id: str) -> Collection:
    visible = Q(is_public=True, owner__is_active=True) | Q(owner=viewer)
    collection = (
        Collection.objects.select_related("owner").filter(visible, id=collection_id).first()
    )
    if collection is None:
        raise no_such_collection()
    return collection


def own_collection(player: User, collection_id: str) -> Collection:
    collection = visible_collection(player, collection_id)
    if collection.owner != player:
        raise no_such_collection()
    return collection


def collections_of(owner: User, viewer: User | None) -> QuerySet[Collection]:
    """Each has a `work_count`."""
    is_own = owner == viewer
    collections = Collection.objects.filter(owner=owner, **({} if is_own else {"is_public": True}))
    count = Count("items", filter=_visible_works("items__work", is_own=is_own))
    return collections.annotate(work_count=count).order_by("-created_at_ms", "-id")


def works_in(collection: Collection, viewer: User | None) -> list[Work]:
    return [item.work for item in _items(collection.owner == viewer).filter(collection=collection)]


def featured_rows() -> list[FeaturedRow]:
    return cached(f"featured:{get_language()}", _read_featured, seconds=_FEATURED_REMEMBER_S)


def no_such_collection() -> NotFound:
    return NotFound("collection_not_found", _("This collection is no longer there."))


def _read_featured() -> list[FeaturedRow]:
    first_items = Prefetch("items", _items(is_own=False)[:WORKS_IN_A_ROW], to_attr="first_items")
    featured = Collection.objects.filter(
        featured_position__isnull=False, is_public=True, owner__is_active=True
    ).order_by("featured_position", "id")
    return [
        FeaturedRow(each.id, each.title, [present_card(item.work) for item in each.first_items])
        for each in featured.prefetch_related(first_items)[:FEATURED_ROWS]
        if each.first_items
    ]


def _items(is_own: bool) -> QuerySet[CollectionItem]:
    items = CollectionItem.objects.filter(_visible_works("work", is_own=is_own))
    return items.select_related("work__author")


def _visible_works(path: str, *, is_own: bool) -> Q:
    """Only the owner sees an unlisted work: a collection must not give its address away."""
    published = Q(**{f"{path}__status": WorkStatus.PUBLISHED})
    return published if is_own else published & Q(**{f"{path}__visibility": Visibility.PUBLIC})
