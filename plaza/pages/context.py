"""What the three pages have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.utils.text import Truncator

from tilelight.accounts.models import User
from tilelight.api.paging import Page
from tilelight.errors import Malformed
from works.models import Work


@dataclass(frozen=True)
class LinkPreview:
    title: str
    description: str
    url: str
    image: str | None


def site_address(request: HttpRequest) -> str:
    return settings.SITE_URL or request.build_absolute_uri("/").removesuffix("/")


def link_preview(
    request: HttpRequest, *, title: str, description: str, image: str | None
) -> LinkPreview:
    site = site_address(request)
    summary = Truncator(" ".join(description.split())).chars(200)
    return LinkPreview(title, summary, site + request.path, image and site + image)


def viewer_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def page_or_first(request: HttpRequest, find: Callable[[str | None], Page[Work]]) -> Page[Work]:
    """An invalid cursor gets the first page."""
    try:
        return find(request.GET.get("cursor"))
    except Malformed:
        return find(None)


def next_page_url(request: HttpRequest, cursor: str | None) -> str | None:
    if cursor is None:
        return None
    query = request.GET.copy()
    query["cursor"] = cursor
    return f"{request.path}?{query.urlencode()}"
