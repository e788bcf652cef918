"""The Atom feed of the newest public works."""

import re
from datetime import datetime

from django.contrib.syndication.views import Feed
from django.db.models import QuerySet
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape

from tilelight import timesource
from tilelight.site import identity, site_name
from works.access import listed_works
from works.models import Work

LENGTH = 30
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _text(text: str) -> str:
    return _NOT_ALLOWED_IN_XML.sub("", text)


class NewWorks(Feed[Work, None]):
    feed_type = Atom1Feed
    link = "/"

    def title(self) -> str:
        return _text(site_name())

    def subtitle(self) -> str | None:
        return _text(identity.current().tagline) or None

    def items(self) -> QuerySet[Work]:
        return listed_works().select_related("author").order_by("-published_at_ms")[:LENGTH]

    def item_title(self, item: Work) -> str:
        return _text(item.title)

    def item_description(self, item: Work) -> str:
        # Readers show a summary as HTML, and a title as text.
        return escape(_text(item.summary))

    def item_link(self, item: Work) -> str:
        return f"/works/{item.id}"

    def item_author_name(self, item: Work) -> str:
        return _text(item.author.name)

    def item_pubdate(self, item: Work) -> datetime:
        return timesource.as_datetime(item.published_at_ms or item.created_at_ms)

    def item_updateddate(self, item: Work) -> datetime:
        return timesource.as_datetime(item.updated_at_ms)
