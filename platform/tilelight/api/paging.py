"""Lists by cursor. A cursor holds the last row's sort key, so new rows never shift a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework import serializers

from tilelight.errors import Malformed

Row = TypeVar("Row", bound=Model)


class CursorQuery(serializers.Serializer[Any]):
    cursor = serializers.CharField(required=False, help_text="Taken from a reply's `next`.")


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    next_cursor: str | None

    def next_url(self, request: HttpRequest) -> str | None:
        if self.next_cursor is None:
            return None
        query = request.GET.copy()
        query["cursor"] = self.next_cursor
        return request.build_absolute_uri(f"{request.path}?{query.urlencode()}")


def paginate(
    rows: QuerySet[Row], *, order: Sequence[str], cursor: str | None, size: int = 24
) -> Page[Row]:
    """One page. `order` names fields or annotations that are never null; its last is unique."""
    signer = signing.Signer(salt=f"cursor:{rows.model._meta.label}:{','.join(order)}")
    if cursor:
        try:
            rows = rows.filter(_after(order, signer.unsign_object(cursor)))
        except signing.BadSignature:
            message = _("That cursor is not from this list. Start from the first page.")
            raise Malformed("invalid_cursor", message, {"cursor": message}) from None
    found = list(rows.order_by(*order)[: size + 1])
    if len(found) <= size:
        return Page(found, None)
    key = [getattr(found[size - 1], field.lstrip("-")) for field in order]
    return Page(found[:size], signer.sign_object(key))


def _after(order: Sequence[str], key: Sequence[object]) -> Q:
    name, beyond = order[0].lstrip("-"), "lt" if order[0].startswith("-") else "gt"
    strictly = Q(**{f"{name}__{beyond}": key[0]})
    if len(order) == 1:
        return strictly
    # The leading range is what lets the database seek in the index.
    return Q(**{f"{name}__{beyond}e": key[0]}) & (strictly | _after(order[1:], key[1:]))


def list_of(item: Any) -> Any:
    """The reply type `{results, next}`, for `@documented(reply=list_of(Item))`."""
    return TypedDict("List", {"results": list[item], "next": str | None})  # type: ignore[operator]
