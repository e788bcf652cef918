"""Who is calling the API."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from tilelight.accounts.models import ApiToken, User
from tilelight.accounts.tokens import find_token
from tilelight.errors import Unauthenticated


def bearer_secret(header: str) -> str | None:
    scheme, _space, secret = header.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def has_credentials(request: HttpRequest) -> bool:
    """Without any, the caller is surely a visitor. They are not checked."""
    return settings.SESSION_COOKIE_NAME in request.COOKIES or "HTTP_AUTHORIZATION" in request.META


def invalid_token() -> Unauthenticated:
    return Unauthenticated("invalid_token", _("That token is unknown or was revoked."))


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, ApiToken] | None:
        secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
        if secret is None:
            return None
        token = find_token(secret)
        if token is None:
            raise invalid_token()
        return token.player, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
