from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from community.collections.reading import featured_rows
from community.follows.services import followed_by
from demo_works.status import is_loading
from plaza.cards import MarkedCard, with_marks
from plaza.pages.context import link_preview, next_page_url, page_or_first, viewer_of
from plaza.pages.shared_front import GAMES_OFFERED, TEMPLATE, featured_among, players_page
from plaza.unfinished import unfinished_games
from plaza.visitors import REMEMBER_S, is_shareable
from tilelight.accounts.authentication import has_credentials
from tilelight.accounts.models import User
from tilelight.site import identity, site_name
from works.presenters import WorkCard, present_card
from works.search.finding import SORTS, Search, commonest_tags, find_works, spelling_of
from works.search.generation import cached
from works.translating import shown_tags

DEFAULT_SORT = "trending"
# A tab beside the orders: the newest works of those followed.
FOLLOWING = "following"
TAGS_OFFERED = 14


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    url: str
    is_current: bool


class Listing(NamedTuple):
    cards: list[WorkCard]
    next_cursor: str | None
    tags: dict[str, str]
    """Each tag's key, and how the reader sees it."""


@require_safe
def plaza_page(request: HttpRequest) -> HttpResponse:
    if notice := request.GET.get("notice"):
        return home_with_notice(request, notice)
    may_be_player = is_shareable(request) and has_credentials(request)
    if may_be_player and (page := players_page(request, lambda: _context(request, None))):
        return HttpResponse(page)
    return render(request, TEMPLATE, _context(request, viewer_of(request)))


def _context(request: HttpRequest, viewer: User | None) -> dict[str, Any]:
    """Without a `viewer`, it has nobody's marks or games."""
    is_player = request.user.is_authenticated
    sort = request.GET.get("sort", "")
    is_following = is_player and sort == FOLLOWING
    search = Search.typed(
        text=request.GET.get("q", ""),
        tag=request.GET.get("tag", ""),
        sort=sort if sort in SORTS or is_following else DEFAULT_SORT,
    )
    is_front = not (search.text or search.tag or is_following or "cursor" in request.GET)
    listing = _front_listing(request, search) if is_front else _listing(request, search)
    cards = with_marks(listing.cards, viewer)
    return {
        "search": search,
        "cards": cards,
        "next_url": next_page_url(request, listing.next_cursor),
        "sorts": _sorts(search, offers_following=is_player),
        "follows_nobody": is_following and not (cards or search.text or search.tag),
        "featured_rows": featured_rows() if is_front else [],
        "tags": _tags(search, listing.tags),
        "featured": _featured(cards) if is_front and cards else None,
        "unfinished": unfinished_games(viewer)[:GAMES_OFFERED] if viewer and is_front else [],
        "is_bare": is_front and not cards,
        "preparing": is_front and is_loading(),
        "preview": link_preview(
            request,
            title=site_name(),
            description=identity.current().tagline
            or _("Picture puzzles to play in your browser, or make from your own photos."),
            image=cards[0]["coverUrl"] if cards else None,
        ),
    }


def _featured(cards: list[MarkedCard]) -> MarkedCard:
    work_id = featured_among({card["workId"]: card["mark"] for card in cards})
    return next(card for card in cards if card["workId"] == work_id)


def home_with_notice(request: HttpRequest, notice: str) -> HttpResponse:
    texts = {
        "missing-work": _("That work is no longer there. Here are some others."),
        "missing-run": _("That run is no longer there. Pick a work to start a new one."),
    }
    if notice in texts:
        messages.info(request, texts[notice])
    return redirect("plaza")


def _front_listing(request: HttpRequest, search: Search) -> Listing:
    """Also for requests that get no remembered page, as from a link with a tracking parameter."""
    key = f"plaza:{get_language()}:{search.sort}"
    return cached(key, lambda: _listing(request, search), seconds=REMEMBER_S)


def _listing(request: HttpRequest, search: Search) -> Listing:
    authors = None
    if search.sort == FOLLOWING:
        search, authors = replace(search, sort="new"), followed_by(str(request.user.pk))
    page = page_or_first(
        request, lambda cursor: find_works(search, cursor=cursor, author_ids=authors)
    )
    spellings = {row.tag: row.spelling or row.tag for row in commonest_tags(TAGS_OFFERED)}
    if search.tag and search.tag not in spellings:
        spellings = {search.tag: spelling_of(search.tag), **spellings}
    tags = shown_tags(spellings)
    return Listing([present_card(work) for work in page.rows], page.next_cursor, tags)


def _sorts(search: Search, *, offers_following: bool) -> list[Choice]:
    labels = {"trending": _("Trending"), "popular": _("Popular"), "new": _("New")}
    if offers_following:
        labels[FOLLOWING] = _("Following")
    return [
        Choice(sort, label, _address(replace(search, sort=sort)), sort == search.sort)
        for sort, label in labels.items()
    ]


def _tags(search: Search, tags: dict[str, str]) -> list[Choice]:
    return [
        Choice(key, text, _address(replace(search, tag=key)), key == search.tag)
        for key, text in ({"": _("All"), **tags} if tags else {}).items()
    ]


def _address(search: Search) -> str:
    sort = "" if search.sort == DEFAULT_SORT else search.sort
    fields = {"q": search.text, "tag": search.tag, "sort": sort}
    query = urlencode({name: value for name, value in fields.items() if value})
    return f"/?{query}" if query else "/"
