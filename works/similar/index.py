"""Writes and reads the similarity index.

A look-up takes a work's neighbours in each ordering: at most 432 works, whatever the catalogue.
"""

from collections.abc import Sequence

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from works.access import ready_levels
from works.models import Work
from works.search.models import Listing
from works.search.terms import tag_term
from works.similar.looks import look_keys, mean_look, pack_fingerprints, source_print
from works.similar.models import IndexEntry, WorkFeatures
from works.similar.scoring import Features
from works.similar.sources import describe_missing_sources
from works.tags import tags_by_key

LOOK_NEIGHBOURS = 6
TAG_NEIGHBOURS = 12
"""How many works to take on either side of a work, in each ordering."""


def features_of(work: Work) -> Features | None:
    """From the work itself, so it need not be listed. None if it has no picture yet."""
    columns = ("fingerprint", "appearance", "source_fingerprint", "source_appearance")
    rows = ready_levels(work.id).values_list(*(f"picture__{name}" for name in columns))
    looks, prints = [], []
    for fingerprint, appearance, source_fingerprint, source_appearance in rows:
        if appearance:
            looks.append(bytes(appearance))
            prints.append((fingerprint, bytes(appearance)))
            if source_appearance:
                prints.append(source_print(source_fingerprint, bytes(source_appearance)))
    if not looks:
        return None
    tags = list(tags_by_key(work.tags))
    return Features(work.id, tags, mean_look(looks), pack_fingerprints(prints))


def positions_of(features: Features) -> dict[str, int]:
    """The work's position in each of its orderings."""
    keys = look_keys(features.look)
    positions = {str(ordering): key for ordering, key in enumerate(keys)}
    for tag in features.tags:
        # Tags use different orderings, so that their neighbours are not all the same ones.
        positions[tag_term(tag)] = keys[sum(tag.encode()) % len(keys)]
    return positions


def index_work(*, work: Work, listing: Listing) -> None:
    WorkFeatures.objects.filter(listing=listing).delete()
    describe_missing_sources(work)
    if features := features_of(work):
        stored = WorkFeatures.objects.create(
            listing=listing, look=features.look, prints=features.prints
        )
        IndexEntry.objects.bulk_create(
            IndexEntry(features=stored, ordering=ordering, position=position)
            for ordering, position in positions_of(features).items()
        )


def neighbours(features: Features) -> list[Features]:
    """The listed works that are next to this one in any of its orderings."""
    # The ORM cannot put a LIMIT on the parts of a UNION in SQLite.
    table = connection.ops.quote_name(IndexEntry._meta.db_table)
    parts: list[str] = []
    values: list[str | int] = []
    for ordering, position in positions_of(features).items():
        count = LOOK_NEIGHBOURS if ordering.isdigit() else TAG_NEIGHBOURS
        for side, direction in ((">=", "ASC"), ("<", "DESC")):
            parts.append(
                f"SELECT features_id FROM (SELECT features_id FROM {table}"
                f" WHERE ordering = %s AND position {side} %s"
                f" ORDER BY position {direction} LIMIT {count}) AS beside"
            )
            values += [ordering, position]
    return _features(WorkFeatures.objects.filter(pk__in=RawSQL(" UNION ALL ".join(parts), values)))


def most_popular(limit: int) -> Sequence[Features]:
    order = ("-popularity", "-id")
    top = Listing.objects.order_by(*order).values("id")[:limit]
    stored = WorkFeatures.objects.filter(pk__in=top)
    return _features(stored.order_by("-listing__popularity", "-listing_id"))


def _features(stored: QuerySet[WorkFeatures]) -> list[Features]:
    rows = stored.values_list("listing__work_id", "listing__tags", "look", "prints")
    return [
        Features(work_id, tags, bytes(look), bytes(prints)) for work_id, tags, look, prints in rows
    ]
