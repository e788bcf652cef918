"""Pages of search results that keep their order while plays and likes move the works.

A cursor holds the last row's sort key, and the id of the newest `FormerRank` when the first page
was read. On later pages, a work that has moved since then takes the place that it had before.
"""

from dataclasses import dataclass
from typing import Any

from django.core import signing
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext

from tilelight.errors import Malformed
from works.search.models import FormerRank, Listing, Posting

Key = tuple[int, int]
"""A rank and a listing's id. Higher comes first."""

_MOVING_RANKS = ("popularity", "trend")


@dataclass(frozen=True)
class Order:
    rank: str
    by_terms: bool
    """Whether the rows are postings. Otherwise they are listings."""

    @property
    def columns(self) -> tuple[str, str]:
        return self.rank, "listing_id" if self.by_terms else "id"

    @property
    def signer(self) -> signing.Signer:
        model = Posting if self.by_terms else Listing
        return signing.Signer(salt="cursor:{}:-{},-{}".format(model._meta.label, *self.columns))


def page_of(
    matches: list[QuerySet[Any]], *, order: Order, cursor: str | None, size: int
) -> tuple[list[int], str | None]:
    """The ids of the listings that are in any of `matches`, and the next page's cursor."""
    after, since = _read(cursor, order) if cursor else (None, None)
    newest = Subquery(FormerRank.objects.order_by("-id").values("id")[:1])
    ranks: dict[int, int] = {}
    for rows in matches:
        if after is None:
            for rank, listing_id, seen in _top(rows, order.columns, None, size, newest):
                ranks[listing_id], since = rank, seen or 0
        elif since is None or order.rank not in _MOVING_RANKS:
            ranks |= {id: rank for rank, id in _top(rows, order.columns, after, size)}
        else:
            ranks |= _ranks_before_moves(rows, order, after, since, size)
    keys = sorted(((rank, listing_id) for listing_id, rank in ranks.items()), reverse=True)
    next_cursor = order.signer.sign_object([*keys[size - 1], since]) if len(keys) > size else None
    return [listing_id for _rank, listing_id in keys[:size]], next_cursor


def _ranks_before_moves(
    rows: QuerySet[Any], order: Order, after: Key, since: int, size: int
) -> dict[int, int]:
    listing = order.columns[1]
    moves = FormerRank.objects.filter(id__gt=since, of_postings=order.by_terms)
    unmoved = rows.filter(~Exists(moves.filter(listing=OuterRef(listing))))
    first_moves = moves.filter(
        ~Exists(moves.filter(listing=OuterRef("listing"), id__lt=OuterRef("id"))),
        Exists(rows.filter(**{listing: OuterRef("listing")})),
    )
    found = [
        *_top(unmoved, order.columns, after, size),
        *_top(first_moves, (order.rank, "listing_id"), after, size),
    ]
    return {listing_id: rank for rank, listing_id in found}


def _top(
    rows: QuerySet[Any], columns: tuple[str, str], after: Key | None, size: int, *more: Subquery
) -> list[Any]:
    """One row more than a page, which tells whether there is a next one."""
    rank, listing = columns
    if after:
        # The leading range is what lets the database seek in the index.
        rows = rows.filter(
            Q(**{f"{rank}__lte": after[0]}),
            Q(**{f"{rank}__lt": after[0]}) | Q(**{f"{listing}__lt": after[1]}),
        )
    return list(rows.order_by(f"-{rank}", f"-{listing}").values_list(*columns, *more)[: size + 1])


def _read(cursor: str, order: Order) -> tuple[Key, int | None]:
    try:
        rank, listing_id, *since = order.signer.unsign_object(cursor)
    except signing.BadSignature:
        message = gettext("That cursor is not from this list. Start from the first page.")
        raise Malformed("invalid_cursor", message, {"cursor": message}) from None
    return (rank, listing_id), since[0] if since else None
