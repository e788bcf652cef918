"""What a page sends: one JSON object a message, whose `type` chooses the handler."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from rest_framework.serializers import Serializer
from rest_framework.utils import json

from tilelight.errors import Malformed


class Input(NamedTuple):
    """One type of message. `handle` is a consumer's method, and gets the checked fields by name."""

    serializer: type[Serializer[Any]]
    handle: Callable[..., Awaitable[None]]


def decode(text: str | None) -> dict[str, Any]:
    """`text` is None for a binary message."""
    try:
        message = json.loads(text or "")
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Malformed("malformed", _("A message must be a JSON object, sent as text."))
    return message


def input_for(message: dict[str, Any], inputs: dict[str, Input]) -> Input:
    name = message.get("type")
    if not isinstance(name, str) or name not in inputs:
        reason = _("A message's type must be one of: %(types)s.") % {"types": ", ".join(inputs)}
        raise Malformed("unknown_type", reason, {"type": reason})
    return inputs[name]


def reference_to(message: dict[str, Any]) -> dict[str, int]:
    """A page may number a message with `ref`, to learn which one an error is about."""
    return {"ref": message["ref"]} if type(message.get("ref")) is int else {}
