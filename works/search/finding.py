"""Reads the search index."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef

from tilelight.api.paging import Page, paginate
from works.models import Work
from works.search.models import Listing, Posting, TagCount
from works.search.terms import query_terms, tag_term
from works.tags import normalise_tag

PAGE_SIZE = 24
LONGEST_TEXT = 200
SORTS = {"trending": "-trend", "popular": "-popularity", "new": "-published_at_ms"}

# Counting stops here: beyond it, a term is just "common".
_MAX_COUNTED = 2000


@dataclass(frozen=True)
class Search:
    text: str = ""
    tag: str = ""
    sort: str = "new"

    @classmethod
    def typed(cls, *, text: str, tag: str, sort: str) -> "Search":
        return cls(text.strip()[:LONGEST_TEXT], normalise_tag(tag[:LONGEST_TEXT]), sort)


def find_works(search: Search, *, cursor: str | None = None, size: int = PAGE_SIZE) -> Page[Work]:
    """One page of the listed works that have every word of the text, and the tag."""
    terms = query_terms(search.text)
    if search.text and not terms:  # Only punctuation, which no work is indexed under.
        return Page([], None)
    if search.tag:
        terms.append(tag_term(search.tag))
    if not terms:
        listings = paginate(
            Listing.objects.defer("tags"),
            order=[SORTS[search.sort], "-id"],
            cursor=cursor,
            size=size,
        )
        return _works([listing.id for listing in listings.rows], listings.next_cursor)

    # A listing's postings all hold the same ranks. Matching on the rank too lets the database
    # read the terms' lists side by side, instead of probing for each entry of the rarest.
    # PostgreSQL chooses between the two; SQLite always probes.
    order = [SORTS[search.sort], "-listing_id"]
    key = [column.lstrip("-") for column in order]
    rarest = min(terms, key=_rough_count) if len(terms) > 1 else terms[0]
    matches: Any = Posting.objects.filter(term=rarest).values_list(*key, named=True)
    for term in terms:
        if term != rarest:
            same_listing = {column: OuterRef(column) for column in key}
            matches = matches.filter(Exists(Posting.objects.filter(term=term, **same_listing)))
    page: Page[Posting] = paginate(matches, order=order, cursor=cursor, size=size)
    return _works([posting.listing_id for posting in page.rows], page.next_cursor)


def works_by_author(author_id: str, *, cursor: str | None = None) -> Page[Work]:
    page = paginate(
        Listing.objects.filter(author_id=author_id),
        order=[SORTS["new"], "-id"],
        cursor=cursor,
        size=PAGE_SIZE,
    )
    return _works([listing.id for listing in page.rows], page.next_cursor)


def commonest_tags(limit: int) -> list[TagCount]:
    tags = TagCount.objects.exclude(tag=TagCount.ALL_LISTINGS)
    return list(tags.order_by("-listings", "tag")[:limit])


def tag_counts(tags: Iterable[str]) -> tuple[dict[str, int], int]:
    """How many listings carry each tag, and how many listings there are."""
    rows = TagCount.objects.filter(tag__in=[TagCount.ALL_LISTINGS, *tags])
    counts = dict(rows.values_list("tag", "listings"))
    return counts, counts.pop(TagCount.ALL_LISTINGS, 0)


def _rough_count(term: str) -> int:
    return Posting.objects.filter(term=term).values("term")[:_MAX_COUNTED].count()


def _works(listing_ids: Sequence[int], next_cursor: str | None) -> Page[Work]:
    listings = Listing.objects.select_related("work__author").only("work").in_bulk(listing_ids)
    return Page([listings[id].work for id in listing_ids if id in listings], next_cursor)
