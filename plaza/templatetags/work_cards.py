"""Work cards are most of a page's rendering, and nearly the same for every player."""

import json
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from plaza.cards import MarkedCard
from puzzle_runtime.leaderboards.progress import Mark
from tilelight.shell.shared_pages import gap

register = template.Library()

FIRST_SCREEN = 4


@register.simple_tag
def work_cards(
    cards: list[MarkedCard], *, below_the_fold: bool = False, as_gaps: bool = False
) -> SafeString:
    """With `as_gaps`, each card is a gap of a shared page, named by its work's id."""
    language = get_language()
    rendered = [
        render_card(json.dumps(card), below_the_fold or place >= FIRST_SCREEN, language)
        for place, card in enumerate(cards)
    ]
    if as_gaps:
        rendered = [gap(card["workId"], html) for card, html in zip(cards, rendered, strict=True)]
    return SafeString("".join(rendered))


@lru_cache(maxsize=2048)
def render_card(card_json: str, lazy: bool, language: str | None, mark: Mark | None = None) -> str:
    """The arguments are all that the result depends on, so a remembered one is never stale."""
    card = json.loads(card_json) | ({"mark": mark} if mark else {})
    return render_to_string("plaza/card.html", {"card": card, "lazy": lazy})
