"""robots.txt and the sitemap. They name public works only."""

from datetime import datetime
from math import ceil

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tilelight import timesource
from tilelight.site.models import Page
from works.access import listed_works
from works.models import Work

# Pages that are one player's own, and searches, of which there is no end.
_NOT_CRAWLED = (
    "/account",
    "/admin/",
    "/api/",
    "/join",
    "/play/",
    "/races/",
    "/studio",
    "/tables",
    "/wallet",
    "/works/*/",
    "/*?q=",
)


class Works(Sitemap[Work]):
    limit = 2000

    def items(self) -> QuerySet[Work]:
        return listed_works().only("updated_at_ms").order_by("published_at_ms", "id")

    def location(self, item: Work) -> str:
        return f"/works/{item.id}"

    def lastmod(self, item: Work) -> datetime:
        return timesource.as_datetime(item.updated_at_ms)


class Pages(Sitemap[str]):
    def items(self) -> list[str]:
        written = {page.get_absolute_url() for page in Page.objects.only("slug")}
        return ["/", "/daily", "/modes", *sorted(written)]

    def location(self, item: str) -> str:
        return item


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    is_first = request.GET.get("p", "1") == "1"
    return views.sitemap(
        request, {"pages": Pages, "works": Works} if is_first else {"works": Works}
    )


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    if settings.VISITORS == "members":
        lines = ["Disallow: /"]
    else:
        address = request.build_absolute_uri("/sitemap.xml")
        parts = ceil(listed_works().count() / Works.limit)
        lines = [
            *(f"Disallow: {path}" for path in _NOT_CRAWLED),
            f"Sitemap: {address}",
            *(f"Sitemap: {address}?p={part}" for part in range(2, parts + 1)),
        ]
    return HttpResponse("\n".join(["User-agent: *", *lines, ""]), "text/plain")
