"""A scratch site, and a fast way to fill it with listed works that have no picture files."""

import atexit
import os
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FIRST_PUBLISHED_MS = 1_700_000_000_000


@dataclass(frozen=True)
class Entry:
    title: str
    author: str
    tags: list[str]
    appearance: bytes
    fingerprint: int
    plays: int = 0


def start_scratch_site() -> None:
    """Set Django up on a new SQLite file, or on the empty database in BENCH_DATABASE_URL."""
    folder = tempfile.mkdtemp(prefix="tilelight-bench-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    sys.path[:0] = [str(ROOT), str(ROOT / "platform")]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="tilelight.settings",
        TILELIGHT_DATA_DIR=folder,
        DATABASE_URL=os.environ.get("BENCH_DATABASE_URL", ""),
        REDIS_URL="",
    )
    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0)


def add_works(entries: list[Entry]) -> list[str]:
    """Publish a one-level work for each entry, with the rows that the services would write."""
    from collections import Counter

    from django.db import transaction

    from tilelight.accounts.models import User
    from works.models import Level, Picture, Work
    from works.search.indexing import new_listing, terms_of
    from works.search.models import Listing, Posting, TagCount
    from works.similar.looks import mean_look, pack_prints
    from works.similar.models import Place, Portrait
    from works.similar.scoring import Traits
    from works.similar.shelves import places_of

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

    with transaction.atomic():
        Work.objects.bulk_create(works)
        Picture.objects.bulk_create(pictures)
        Level.objects.bulk_create(Level(work_id=p.work_id, picture=p, position=1) for p in pictures)
        listings = Listing.objects.bulk_create(map(new_listing, works))
        postings, portraits, places = [], [], []
        for row, entry in zip(listings, entries, strict=True):
            ranks = (row.published_at_ms, row.popularity, row.trend)
            postings += [(row.id, term, *ranks) for term in terms_of(row.work)]
            look = mean_look([entry.appearance])
            prints = pack_prints([(entry.fingerprint, entry.appearance)])
            portraits.append(Portrait(listing=row, look=look, prints=prints))
            traits = Traits(row.work_id, entry.tags, look, prints)
            places += [(row.id, *place) for place in places_of(traits).items()]
        _insert(Posting, "listing_id, term, published_at_ms, popularity, trend", postings)
        Portrait.objects.bulk_create(portraits)
        _insert(Place, "portrait_id, shelf, position", places)

        counts = Counter(dict(TagCount.objects.values_list("tag", "listings")))
        counts.update(tag for entry in entries for tag in [TagCount.ALL_LISTINGS, *entry.tags])
        TagCount.objects.all().delete()
        TagCount.objects.bulk_create(TagCount(tag=tag, listings=n) for tag, n in counts.items())
    return [work.id for work in works]


def _insert(model, columns: str, rows: list[tuple]) -> None:
    """Model instances would be most of the cost of millions of rows."""
    from django.db import connection

    table = f"{model._meta.db_table} ({columns})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join(["%s"] * len(rows[0]))
            cursor.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
