"""Reads the site's identity from the database into this process."""

import hashlib
import logging
import threading
import time

from django.conf import settings
from django.db import Error, close_old_connections

from tilelight.site import identity
from tilelight.site.identity import Link, Snapshot
from tilelight.site.models import FooterLink, Identity, Page

logger = logging.getLogger(__name__)

# How long the other web processes take to show a change.
RELOAD_EVERY_S = 5


def reload() -> None:
    row = Identity.objects.first() or Identity()
    logo = bytes(row.logo)
    pages = list(Page.objects.filter(in_footer=True).defer("text"))
    links = [Link(link.label, link.url) for link in FooterLink.objects.all()] if row.pk else []
    identity.replace(
        Snapshot(
            name=row.name,
            tagline=row.tagline,
            accent=row.accent,
            language=row.language,
            logo=logo,
            version=hashlib.sha256(row.accent.encode() + logo).hexdigest()[:12],
            links_by_language={
                language: [*_page_links(pages, language, row.language), *links]
                for language, _name in settings.LANGUAGES
            },
        )
    )


def best_translation(pages: list[Page], language: str | None, site_language: str) -> Page:
    """The one in the reader's language, or else in the site's, or else the first."""
    return min(pages, key=lambda page: (page.language != language, page.language != site_language))


def _page_links(pages: list[Page], language: str, site_language: str) -> list[Link]:
    by_slug: dict[str, list[Page]] = {}
    for page in pages:
        by_slug.setdefault(page.slug, []).append(page)
    chosen = (best_translation(same, language, site_language) for same in by_slug.values())
    return [Link(page.title, page.get_absolute_url()) for page in chosen]


def keep_loaded() -> None:
    """Start the thread that reloads. Waits briefly for its first try, for the first page."""
    tried = threading.Event()

    def run() -> None:
        while True:
            try:
                reload()
            except Error as error:
                logger.info("The site's identity could not be read: %s", error)
            finally:
                close_old_connections()
            tried.set()
            time.sleep(RELOAD_EVERY_S)

    threading.Thread(target=run, name="identity", daemon=True).start()
    tried.wait(RELOAD_EVERY_S)
