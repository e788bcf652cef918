"""Which sites may frame an embed, and the HTML that they do it with."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from plaza.embed.options import MOST_PIECES, Options
from plaza.pages.context import site_address
from puzzle_runtime.classic.puzzle import pieces_label
from puzzle_runtime.classic.rules.cut import OFFERED_COUNTS

WIDTH, HEIGHT = 720, 640


def allowed_origins() -> list[str]:
    """None on a site for members: no one is signed in inside a frame."""
    return settings.EMBED_ORIGINS if settings.VISITORS == "everyone" else []


def snippet(url: str, *, title: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    return format_html(
        '<iframe src="{}" title="{}" width="{}" height="{}" style="max-width: 100%; border: 0"'
        ' allow="fullscreen" loading="lazy"></iframe>',
        *(url, title, width, height),
    )


def embed_offer(request: HttpRequest, options: Options) -> dict[str, Any] | None:
    """What a work's page needs for its snippet and its oEmbed link."""
    if not (options.levels and allowed_origins()):
        return None
    site, work = site_address(request), options.work
    query = urlencode({"url": site + reverse("work", args=[work.id]), "format": "json"})
    return {
        "url": site + options.path,
        "snippet": snippet(site + options.path, title=work.shown_title),
        "oembed_url": f"{site}{reverse('oembed')}?{query}",
        "counts": [(n, pieces_label(n)) for n in OFFERED_COUNTS if n <= MOST_PIECES],
        "only_origins": [] if "*" in allowed_origins() else allowed_origins(),
    }
