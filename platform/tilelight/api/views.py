"""Base views, and the step from raw input to checked values."""

from functools import cache
from typing import Any

from django.utils.translation import get_language
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.serializers import Serializer, as_serializer_error
from rest_framework.views import APIView

from tilelight.accounts.models import User
from tilelight.errors import Malformed, Unauthenticated


class ApiView(APIView):
    """A route for a player: a guest or an account, by session or by token."""

    @property
    def viewer(self) -> User | None:
        user = self.request.user
        return user if isinstance(user, User) else None

    @property
    def player(self) -> User:
        if self.viewer is None:
            raise Unauthenticated
        return self.viewer


class PublicApiView(ApiView):
    """A route that visitors may call too; for them `viewer` is None."""

    permission_classes = [AllowAny]


def parse(serializer_class: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    """Validate a body or query string, or raise `Malformed` naming each field at fault."""
    if not isinstance(data, dict):
        raise Malformed
    try:
        return dict(_validator(serializer_class, get_language()).run_validation(data))
    except ValidationError as error:
        raise invalid_fields(as_serializer_error(error)) from None


@cache
def _validator(serializer_class: type[Serializer[Any]], language: str) -> Serializer[Any]:
    """Cached, because building fields is slow; for each language, because they keep messages."""
    return serializer_class()


def invalid_fields(errors: dict[str, Any]) -> Malformed:
    fields = {name: _messages(detail) for name, detail in errors.items()}
    name, messages = next(iter(fields.items()))
    return Malformed("invalid", f"{name}: {messages[0]}", fields)


def _messages(detail: Any) -> list[str]:
    if isinstance(detail, dict):
        detail = list(detail.values())
    if isinstance(detail, list):
        return [message for item in detail for message in _messages(item)]
    return [str(detail)]
