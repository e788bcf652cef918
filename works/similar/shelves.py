"""Writes and reads the index. A look-up reads a fixed number of rows, whatever the catalogue."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from works.access import ready_levels
from works.models import Work
from works.search.models import Listing
from works.search.terms import tag_term
from works.similar.looks import look_keys, mean_look, pack_prints
from works.similar.models import Place, Portrait
from works.similar.scoring import Traits

LOOK_REACH = 6
TAG_REACH = 12
"""How many works to take on either side of a place."""


def traits_of(work: Work) -> Traits | None:
    """From the work itself, so it need not be listed. None if it has no picture yet."""
    rows = ready_levels(work.id).values_list("picture__fingerprint", "picture__appearance")
    pictures = [(fingerprint, bytes(appearance)) for fingerprint, appearance in rows if appearance]
    if not pictures:
        return None
    look = mean_look([appearance for _fingerprint, appearance in pictures])
    return Traits(work.id, work.tags, look, pack_prints(pictures))


def places_of(traits: Traits) -> dict[str, int]:
    """The work's position on each of its shelves."""
    keys = look_keys(traits.look)
    places = {str(ordering): key for ordering, key in enumerate(keys)}
    for tag in traits.tags:
        # Tags use different orderings, so that their neighbours are not all the same ones.
        places[tag_term(tag)] = keys[sum(tag.encode()) % len(keys)]
    return places


def shelve(*, work: Work, listing: Listing) -> None:
    Portrait.objects.filter(listing=listing).delete()
    if traits := traits_of(work):
        portrait = Portrait.objects.create(listing=listing, look=traits.look, prints=traits.prints)
        Place.objects.bulk_create(
            Place(portrait=portrait, shelf=shelf, position=position)
            for shelf, position in places_of(traits).items()
        )


def neighbours(traits: Traits) -> list[Traits]:
    """The listed works that stand beside this one on any of its shelves."""
    # The ORM cannot put a LIMIT on the parts of a UNION in SQLite.
    table = connection.ops.quote_name(Place._meta.db_table)
    parts: list[str] = []
    values: list[str | int] = []
    for shelf, position in places_of(traits).items():
        reach = LOOK_REACH if shelf.isdigit() else TAG_REACH
        for side, direction in ((">=", "ASC"), ("<", "DESC")):
            parts.append(
                f"SELECT portrait_id FROM (SELECT portrait_id FROM {table}"
                f" WHERE shelf = %s AND position {side} %s"
                f" ORDER BY position {direction} LIMIT {reach}) AS beside"
            )
            values += [shelf, position]
    return _traits(Portrait.objects.filter(pk__in=RawSQL(" UNION ALL ".join(parts), values)))


def most_popular(limit: int) -> Sequence[Traits]:
    order = ("-popularity", "-id")
    top = Listing.objects.order_by(*order).values("id")[:limit]
    portraits = Portrait.objects.filter(pk__in=top)
    return _traits(portraits.order_by("-listing__popularity", "-listing_id"))


def _traits(portraits: QuerySet[Portrait]) -> list[Traits]:
    rows = portraits.values_list("listing__work_id", "listing__tags", "look", "prints")
    return [
        Traits(work_id, tags, bytes(look), bytes(prints)) for work_id, tags, look, prints in rows
    ]
