"""Work cards are most of a page's rendering, and nearly the same for every player."""

import json
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from plaza.cards import MarkedCard

register = template.Library()

FIRST_SCREEN = 4


@register.simple_tag
def work_cards(cards: list[MarkedCard], *, below_the_fold: bool = False) -> SafeString:
    language, eager = get_language(), 0 if below_the_fold else FIRST_SCREEN
    rendered = (
        _render(json.dumps(card), language, lazy=place >= eager) for place, card in enumerate(cards)
    )
    return SafeString("".join(rendered))


@lru_cache(maxsize=1024)
def _render(card_json: str, language: str | None, *, lazy: bool) -> str:
    """The arguments are all that the result depends on, so a remembered one is never stale."""
    return render_to_string("plaza/card.html", {"card": json.loads(card_json), "lazy": lazy})
