"""Refuses oversized input before DRF reads it: its fields check each item, and then the length."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from rest_framework import serializers

# For a field that states no limit of its own.
MAX_TEXT_LENGTH = 10_000
MAX_LIST_LENGTH = 1000

AnyField = serializers.Field[Any, Any, Any, Any]


def oversized_fields(serializer: serializers.Serializer[Any], data: Any) -> dict[str, str]:
    """A message for each field that is too long, or that holds something too long."""
    if not isinstance(data, Mapping):
        return {}
    return {
        name: message
        for name, field in serializer.fields.items()
        if name in data and (message := _size_error(field, field.get_value(data)))
    }


def _size_error(field: AnyField, value: Any) -> str | None:
    if isinstance(field, serializers.JSONField):
        return None
    if isinstance(field, serializers.Serializer):
        return next(iter(oversized_fields(field, value).values()), None)
    if isinstance(value, str):
        return _text_error(field, value)
    child = getattr(field, "child", None)
    if child is None or not isinstance(value, list | dict):
        return None
    # One list may name every level of a work, and the operator chooses how many there are.
    most = getattr(field, "max_length", None) or max(MAX_LIST_LENGTH, settings.MAX_LEVELS)
    if len(value) > most:
        return _too_long(serializers.ListField, most)
    items = value.values() if isinstance(value, dict) else value
    return next(filter(None, (_size_error(child, item) for item in items)), None)


def _text_error(field: AnyField, text: str) -> str | None:
    most = MAX_TEXT_LENGTH
    if isinstance(field, serializers.CharField):
        most = field.max_length or most
        text = text.strip() if field.trim_whitespace else text
    return _too_long(serializers.CharField, most) if len(text) > most else None


def _too_long(kind: type[AnyField], most: int) -> str:
    return str(kind.default_error_messages["max_length"]).format(max_length=most)
