"""Who is opening a WebSocket. No middleware runs for one, so its checks are here."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie

from tilelight.accounts.authentication import bearer_secret
from tilelight.accounts.models import User
from tilelight.accounts.tokens import find_token


def request_of(scope: Mapping[str, Any]) -> HttpRequest:
    """The handshake's headers and cookies, in the form that Django's own functions read."""
    request = HttpRequest()
    request.META = {
        "HTTP_" + name.decode("latin1").upper().replace("-", "_"): value.decode("latin1")
        for name, value in scope["headers"]
    }
    request.COOKIES = parse_cookie(request.META.get("HTTP_COOKIE", ""))
    return request


def authenticated_player(request: HttpRequest) -> User | None:
    if not _is_from_this_site(request):
        return None
    secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
    if secret is not None:
        token = find_token(secret)
        return token.player if token else None
    sessions = import_module(settings.SESSION_ENGINE)
    request.session = sessions.SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = get_user(request)
    return user if isinstance(user, User) else None


def _is_from_this_site(request: HttpRequest) -> bool:
    """A browser sends our cookies from any site, but always with `Origin`. Programs omit it."""
    origin = request.META.get("HTTP_ORIGIN")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        return bool(urlsplit(origin).netloc == request.META.get("HTTP_HOST"))
    except ValueError:
        return False
