"""Base views, and the step from raw input to checked values."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from django.utils.translation import get_language
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.serializers import Serializer, as_serializer_error
from rest_framework.views import APIView

from tilelight.accounts.models import User
from tilelight.api.sizes import oversized_fields
from tilelight.errors import Malformed, Unauthenticated

MAX_CAUSES = 10
# Some of DRF's messages repeat the input.
MAX_CAUSE_LENGTH = 200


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
    validator = _validator(serializer_class, get_language())
    if oversized := oversized_fields(validator, data):
        raise invalid_fields(oversized)
    try:
        return dict(validator.run_validation(data))
    except ValidationError as error:
        raise invalid_fields(as_serializer_error(error)) from None


@cache
def _validator(serializer_class: type[Serializer[Any]], language: str) -> Serializer[Any]:
    """Cached, because building fields is slow; for each language, because they keep messages."""
    return serializer_class()


def invalid_fields(errors: dict[str, Any]) -> Malformed:
    fields = {name: [*islice(_messages(detail), MAX_CAUSES)] for name, detail in errors.items()}
    name, messages = next(iter(fields.items()))
    return Malformed("invalid", f"{name}: {messages[0]}", fields)


def _messages(detail: Any) -> Iterator[str]:
    if isinstance(detail, dict):
        detail = list(detail.values())
    if isinstance(detail, list):
        for item in detail:
            yield from _messages(item)
    else:
        yield str(detail)[:MAX_CAUSE_LENGTH]
