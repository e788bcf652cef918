"""Places in every page that higher apps fill, without the shell importing them."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import get_args

from django.conf import settings
from django.db.models.expressions import BaseExpression
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from tilelight.accounts.callers import PlayerFacts
from tilelight.db.json_rows import Row
from tilelight.site import hooks
from tilelight.site.access import is_member
from tilelight.site.hooks import Slot, SlotTemplate

__all__ = ["Slot", "add_to_slot", "render_slot"]


def add_to_slot(slot: Slot, template_name: str) -> None:
    """Render a template in a slot. Call it from the app's `hooks.py` or `AppConfig.ready`."""
    if slot not in get_args(Slot):
        raise KeyError(slot)
    hooks.slots.add(SlotTemplate(slot, template_name))


def render_slot(
    slot: Slot, request: HttpRequest, render: Callable[[str], str] | None = None
) -> SafeString:
    """What other apps added to a slot. `render` renders a template in the page's own context.

    Visitors get only `page_end`, since they can become players without leaving the page.
    On a site for members, visitors and guests get only `members_only`.
    """
    if settings.VISITORS == "members" and not is_member(request.user):
        is_shown = slot == "members_only"
    else:
        is_shown = slot == "page_end" or request.user.is_authenticated
    render = render or (lambda name: render_to_string(name, request=request))
    language = get_language()
    parts = (
        _render_fact(entry.template_name, _facts_of(request).get(f"slot_{place}"), language)
        if entry.fact
        else render(entry.template_name)
        for place, entry in enumerate(hooks.slots)
        if is_shown and entry.slot == slot
    )
    return SafeString("".join(parts))


@lru_cache(maxsize=2048, typed=True)
def _render_fact(template_name: str, fact: object, language: str | None) -> str:
    return render_to_string(template_name, {"fact": fact})


def slot_facts(player_id: str) -> dict[str, BaseExpression]:
    """For a page that reads them along with facts of its own. It passes the row to `use_facts`."""
    entries = enumerate(hooks.slots)
    return {f"slot_{place}": entry.fact(player_id) for place, entry in entries if entry.fact}


def use_facts(request: HttpRequest, row: Row) -> None:
    request.slot_facts = row  # type: ignore[attr-defined]


def _facts_of(request: HttpRequest) -> Row:
    """They are read once for a request."""
    if not hasattr(request, "slot_facts"):
        player_id = request.user.pk
        use_facts(request, (player_id and _facts(tuple(hooks.slots)).of(player_id)) or {})
    return request.slot_facts  # type: ignore[attr-defined,no-any-return]


@cache
def _facts(entries: tuple[SlotTemplate, ...]) -> PlayerFacts:
    """A new statement is needed if the entries change."""
    return PlayerFacts(slot_facts)
