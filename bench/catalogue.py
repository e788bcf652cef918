"""A fast way to fill a site with listed works that have no picture files."""

from collections import Counter
from dataclasses import dataclass

from bench import bulk
from tilelight.accounts.models import User
from works.models import Level, Picture, Work
from works.search.indexing import new_listing, terms_of
from works.search.models import Listing, Posting, TagCount
from works.similar.index import positions_of
from works.similar.looks import mean_look, pack_fingerprints
from works.similar.models import IndexEntry, WorkFeatures
from works.similar.scoring import Features

FIRST_PUBLISHED_MS = 1_700_000_000_000


@dataclass(frozen=True)
class Entry:
    title: str
    author: str
    tags: list[str]
    appearance: bytes
    fingerprint: int
    plays: int = 0


def add_works(entries: list[Entry]) -> list[str]:
    """Publish a one-level work for each entry, with the rows that the services would write."""
    names = {entry.author for entry in entries}
    User.objects.bulk_create([User(username=n, name=n) for n in names], ignore_conflicts=True)
    authors = User.objects.in_bulk(names, field_name="username")
    works, pictures = [], []
    for number, entry in enumerate(entries, start=Work.objects.count()):
        at_ms = FIRST_PUBLISHED_MS + number * 60_000
        picture = Picture(
            status="ready",
            appearance=entry.appearance,
            fingerprint=entry.fingerprint,
            created_at_ms=at_ms,
        )
        work = Work(
            author=authors[entry.author],
            title=entry.title,
            tags=entry.tags,
            status="published",
            cover_id=picture.id,
            level_count=1,
            play_count=entry.plays,
            created_at_ms=at_ms,
            updated_at_ms=at_ms,
            published_at_ms=at_ms,
        )
        picture.work_id = work.id
        works.append(work)
        pictures.append(picture)

    with bulk.loading():
        bulk.insert_all(works)
        bulk.insert_all(pictures)
        bulk.insert_all(
            [Level(work_id=w.id, picture_id=str(w.cover_id), position=1) for w in works]
        )
        listings = Listing.objects.bulk_create(map(new_listing, works))
        postings, feature_rows, index_entries = [], [], []
        for row, entry in zip(listings, entries, strict=True):
            ranks = (row.published_at_ms, row.popularity, row.trend)
            postings += [(row.id, term, *ranks) for term in terms_of(row.work)]
            look = mean_look([entry.appearance])
            prints = pack_fingerprints([(entry.fingerprint, entry.appearance)])
            feature_rows.append(WorkFeatures(listing=row, look=look, prints=prints))
            features = Features(row.work_id, entry.tags, look, prints)
            index_entries += [(row.id, *place) for place in positions_of(features).items()]
        bulk.insert(Posting, "listing_id, term, published_at_ms, popularity, trend", postings)
        bulk.insert_all(feature_rows)
        bulk.insert(IndexEntry, "features_id, ordering, position", index_entries)

        counts = Counter(dict(TagCount.objects.values_list("tag", "listings")))
        counts.update(tag for entry in entries for tag in [TagCount.ALL_LISTINGS, *entry.tags])
        TagCount.objects.all().delete()
        TagCount.objects.bulk_create(TagCount(tag=tag, listings=n) for tag, n in counts.items())
    return [work.id for work in works]
