"""A page that is rendered once for all players, with gaps for what differs between them."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from tilelight.shell.slots import Slot, render_slot

# Users' text is escaped, so it cannot hold one of these.
_GAP = re.compile(r"<!--gap ([^>]+)-->(.*?)<!--/gap-->", re.DOTALL)


class SharedPage(NamedTuple):
    parts: list[bytes]
    # Which of the parts each gap is.
    gaps: dict[str, int]

    def filled(self, request: HttpRequest, own: Mapping[str, str]) -> bytes:
        """With the player's slots, and their `own` text for any other gaps."""
        slots = {slot: render_slot(slot, request) for slot in get_args(Slot) if slot in self.gaps}
        return self.with_parts({**slots, **own})

    def with_parts(self, own: Mapping[str, str]) -> bytes:
        """`own` has HTML for some of the gaps."""
        parts = self.parts.copy()
        for name, html in own.items():
            parts[self.gaps[name]] = html.encode()
        return b"".join(parts)


def render_shared(request: HttpRequest, template_name: str, context: dict[str, Any]) -> SharedPage:
    """The template must show nothing of this player outside its gaps, and no messages."""
    shared = context | {"is_shared": True, "messages": []}
    return split_at_gaps(render_to_string(template_name, shared, request))


def split_at_gaps(html: str) -> SharedPage:
    parts = _GAP.split(html)
    gaps = {parts[place]: place + 1 for place in range(1, len(parts), 3)}
    for place in gaps.values():
        parts[place - 1] = ""
    return SharedPage([part.encode() for part in parts], gaps)


def gap(name: str, usual_html: str = "") -> SafeString:
    return SafeString(f"<!--gap {name}-->{usual_html}<!--/gap-->")
