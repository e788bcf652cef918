"""Reads the search index."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from tilelight.api.paging import Page, paginate
from works.models import Work
from works.search.models import Listing, Posting, TagCount
from works.search.paging import Order, page_of
from works.search.terms import query_terms, tag_term
from works.tags import tag_key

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
        return cls(text.strip()[:LONGEST_TEXT], tag_key(tag[:LONGEST_TEXT]), sort)


def find_works(
    search: Search,
    *,
    cursor: str | None = None,
    size: int = PAGE_SIZE,
    author_ids: QuerySet[Any, Any] | None = None,
) -> Page[Work]:
    """One page of the listed works that have every word of the text, and the tag.

    `author_ids` is a subquery that limits them to some authors.
    """
    spellings = query_terms(search.text)
    if search.text and not any(spellings):  # Only punctuation, which no work is indexed under.
        return Page([], None)
    if search.tag:
        spellings = [[*terms, tag_term(search.tag)] for terms in spellings]
    order = Order(SORTS[search.sort].lstrip("-"), by_terms=any(spellings))
    matches: list[QuerySet[Any]] = [Listing.objects.all()]
    if order.by_terms:
        matches = [_postings_with(terms, order) for terms in spellings]
    if author_ids is not None:
        author = "listing__author_id__in" if order.by_terms else "author_id__in"
        matches = [rows.filter(**{author: author_ids}) for rows in matches]
    return _works(*page_of(matches, order=order, cursor=cursor, size=size))


def _postings_with(terms: list[str], order: Order) -> QuerySet[Posting]:
    # A listing's postings all hold the same ranks. Matching on the rank too lets the database
    # read the terms' lists side by side, instead of probing for each entry of the rarest.
    # PostgreSQL chooses between the two; SQLite always probes.
    rarest = min(terms, key=_rough_count) if len(terms) > 1 else terms[0]
    matches = Posting.objects.filter(term=rarest)
    for term in terms:
        if term != rarest:
            same_listing = {column: OuterRef(column) for column in order.columns}
            matches = matches.filter(Exists(Posting.objects.filter(term=term, **same_listing)))
    return matches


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


def spelling_of(key: str) -> str:
    return TagCount.objects.filter(tag=key).values_list("spelling", flat=True).first() or key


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
