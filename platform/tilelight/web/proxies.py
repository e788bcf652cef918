"""Recognises a proxy that hides the site's real address, which makes every CSRF check fail."""

import logging
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)


def explain_wrong_address(request: HttpRequest) -> str | None:
    """For a request that failed the CSRF check. If a proxy is the cause, log it and say so."""
    origin = request.headers.get("Origin", "")
    seen = f"{request.scheme}://{request.get_host()}"
    if origin in {"", "null", seen, *settings.CSRF_TRUSTED_ORIGINS}:
        return None
    try:
        is_same_host = urlsplit(origin).hostname == urlsplit(seen).hostname
    except ValueError:
        return None
    if not is_same_host and request.headers.get("Sec-Fetch-Site") != "same-origin":
        return None
    logger.error(
        "A browser is at %.200r, but the proxy reports %r, so every form is refused. Set"
        " TILELIGHT_SITE_URL to the site's public address, or make the proxy pass the Host header"
        " with its port (in nginx: proxy_set_header Host $http_host).",
        origin,
        seen,
    )
    return _(
        "You opened this site at %(origin)s, but its proxy reports %(seen)s. Nothing was changed."
        " Ask the person who runs the site to set TILELIGHT_SITE_URL to its public address."
    ) % {"origin": origin[:200], "seen": seen}
