"""The API reads and writes JSON only."""

from typing import IO, Any

import orjson
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer, JSONRenderer

from tilelight.errors import Malformed


class JsonParser(JSONParser):
    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> Any:
        try:
            return super().parse(stream, *args, **kwargs)
        except (ParseError, RecursionError) as error:
            raise _not_json() from error


class QuickJsonParser(JSONParser):
    """For the busiest routes. Not for JSON that users store: it rounds past 64-bit integers."""

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> Any:
        try:
            return orjson.loads(stream.read())
        except orjson.JSONDecodeError as error:
            raise _not_json() from error


def _not_json() -> Malformed:
    return Malformed("malformed", _("The request's body is not valid JSON."))


class QuickJsonRenderer(JSONRenderer):
    """For the busiest routes. Not for JSON that users store: it fails past 64-bit integers."""

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else orjson.dumps(data, default=self.encoder_class().default)


class AlwaysJson(DefaultContentNegotiation):
    """There is one format, so `Accept` and `?format=` are ignored."""

    def select_renderer(
        self, request: Any, renderers: Any, format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return renderers[0], renderers[0].media_type
