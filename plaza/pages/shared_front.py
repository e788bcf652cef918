"""The front page for a player: one rendering that all share, with their own parts put in."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape
from typing import Any, cast

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import get_language

from plaza.pages.context import viewer_of
from plaza.templatetags.work_cards import FIRST_SCREEN, render_card
from plaza.unfinished import games_from, unfinished_facts
from plaza.visitors import REMEMBER_S, site_variant
from puzzle_runtime.leaderboards import puzzles
from puzzle_runtime.leaderboards.progress import Mark, mark_facts, marks_from
from tilelight import timesource
from tilelight.accounts.callers import PlayerFacts
from tilelight.accounts.models import User
from tilelight.shell.shared_pages import SharedPage, gap, render_shared, split_at_gaps
from tilelight.shell.slots import slot_facts, use_facts
from tilelight.site import hooks
from tilelight.site.access import may_create
from tilelight.site.hooks import Unfinished
from works.search.generation import cached

TEMPLATE = "plaza/plaza.html"
GAMES_OFFERED = 3


def featured_among(marks: dict[str, Mark | None]) -> str:
    """A player is offered something they have not finished, if the page has one."""
    return min(marks, key=lambda work_id: marks[work_id] == "cleared")


def players_page(request: HttpRequest, context: Callable[[], dict[str, Any]]) -> bytes | None:
    """None for a visitor. `context` is the page's for a player who has played nothing."""

    def render() -> tuple[SharedPage, dict[str, str]] | None:
        """The page, and its cards as JSON by their works' ids."""
        if viewer_of(request) is None:
            return None
        shared = context()
        cards = {card["workId"]: json.dumps(card) for card in shared["cards"]}
        return render_shared(request, TEMPLATE, shared), cards

    language, is_creator, now_ms = get_language(), may_create(request.user), timesource.now_ms()
    found = cached(
        f"players:{language}:{is_creator}:{request.META.get('QUERY_STRING', '')}",
        render,
        seconds=REMEMBER_S,
        variant=site_variant(request),
        keep=bool,
    )
    if found is None:
        return None
    page, cards = found
    facts = _facts((*hooks.slots, *hooks.unfinished_rows, *puzzles.registry))
    row = facts.for_page(request, work_ids=list(cards), now_ms=now_ms)
    if row is None:
        return None
    use_facts(request, row)
    marks = marks_from(row)
    own = {
        work_id: render_card(card, place >= FIRST_SCREEN, language, marks[work_id])
        for place, (work_id, card) in enumerate(cards.items())
        if work_id in marks
    }
    if games := games_from(row, cast("User", request.user), now_ms)[:GAMES_OFFERED]:
        own["opening"] = _games_opening(games, language)
    elif next(iter(cards), None) in marks:
        featured = featured_among({work_id: marks.get(work_id) for work_id in cards})
        own["opening"] = _welcome_opening(
            cards[featured], marks.get(featured), is_creator, language
        )
    return page.filled(request, own)


@cache
def _facts(sources: tuple[object, ...]) -> PlayerFacts:
    """All that is the player's own, in one statement. A new one is needed if the sources change."""
    return PlayerFacts(
        lambda player_id, work_ids, now_ms: {
            **slot_facts(player_id),
            **mark_facts(player_id, work_ids),
            **unfinished_facts(player_id, now_ms),
        }
    )


def _games_opening(games: list[Unfinished], language: str | None) -> str:
    """Filling gaps is many times quicker than the template, and games change with each visit."""
    shapes = tuple((game.icon, bool(game.cover_url), bool(game.detail)) for game in games)
    texts = {
        f"{field} {place}": escape(text)
        for place, game in enumerate(games)
        for field in ("url", "title", "cover_url", "detail")
        if (text := getattr(game, field))
    }
    return _games_layout(shapes, language).with_parts(texts).decode()


# The arguments of these two are all that the result depends on, so it is never stale.


@lru_cache(maxsize=256)
def _games_layout(shapes: tuple[tuple[str, bool, bool], ...], language: str | None) -> SharedPage:
    games = [
        {
            "icon": icon,
            "url": gap(f"url {place}"),
            "title": gap(f"title {place}"),
            "cover_url": has_cover and gap(f"cover_url {place}"),
            "detail": has_detail and gap(f"detail {place}"),
        }
        for place, (icon, has_cover, has_detail) in enumerate(shapes)
    ]
    return split_at_gaps(render_to_string("plaza/opening.html", {"unfinished": games}))


@lru_cache(maxsize=256)
def _welcome_opening(
    card_json: str, mark: Mark | None, is_creator: bool, language: str | None
) -> str:
    featured = json.loads(card_json) | {"mark": mark}
    context = {"featured": featured, "access": {"may_create": is_creator}}
    return render_to_string("plaza/opening.html", context)
