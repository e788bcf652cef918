from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Count, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from plaza.cards import marked_cards
from plaza.likes import likes_of
from plaza.pages.album import album_of, cleared_picture_ids
from plaza.pages.context import link_preview, next_page_url, page_or_first, viewer_of
from puzzle_runtime.leaderboards import progress, puzzles
from puzzle_runtime.leaderboards.models import Game, Score
from puzzle_runtime.leaderboards.variants import Variant
from tilelight.accounts.models import User
from tilelight.site import site_name
from works.models import Visibility, Work, WorkStatus
from works.search.finding import works_by_author

ALBUM_SHOWN = 24
TIMES_SHOWN = 30
LIKES_SHOWN = 24


@dataclass(frozen=True)
class BestTime:
    score: Score
    title: str
    level_position: int
    variant_label: str
    url: str


@require_safe
def profile_page(request: HttpRequest, user_id: str) -> HttpResponse:
    player = get_object_or_404(User, id=user_id, is_active=True)
    viewer = viewer_of(request)
    is_self = viewer == player
    page = page_or_first(request, lambda cursor: works_by_author(user_id, cursor=cursor))
    totals = Work.objects.filter(
        author=player, status=WorkStatus.PUBLISHED, visibility=Visibility.PUBLIC
    ).aggregate(works=Count("id"), plays=Sum("play_count"), likes=Sum("like_count"))
    cleared = cleared_picture_ids(player, is_self=is_self)
    totals["cleared"] = len(cleared)
    album = Paginator(cleared, ALBUM_SHOWN).get_page(request.GET.get("album"))
    context = {
        "player": player,
        "is_self": is_self,
        "totals": totals,
        "cards": marked_cards(page.rows, viewer),
        "next_url": next_page_url(request, page.next_cursor),
        "album": album_of(list(album)),
        "album_page": album,
        "best_times": _best_times(player, is_self=is_self),
        "liked": marked_cards(_liked_works(player), viewer) if is_self else [],
        "preview": link_preview(
            request,
            title=player.name,
            description=_("Works and best times on %(site)s.") % {"site": site_name()},
            image=page.rows[0].cover_url if page.rows else None,
        ),
    }
    return render(request, "plaza/profile.html", context)


def _best_times(player: User, *, is_self: bool) -> list[BestTime]:
    """The latest first. Others see only times on public works, so nothing unlisted leaks."""
    scores = progress.best_scores(player.id).filter(picture__is_blocked=False)
    if not is_self:
        scores = scores.filter(
            picture__work__status=WorkStatus.PUBLISHED,
            picture__work__visibility=Visibility.PUBLIC,
            picture__released_at_ms=None,
        )
    latest = list(scores.select_related("picture__work").order_by("-cleared_at_ms")[:TIMES_SHOWN])
    games = {
        game.id: game
        for puzzle in puzzles.registry
        for game in puzzle.games()
        .filter(id__in=[score.game_id for score in latest])
        .only("caption", "work_id", "level_id", "level_position")
    }
    return [_best_time(score, games[score.game_id]) for score in latest]


def _best_time(score: Score, game: Game) -> BestTime:
    work, title, url = score.picture.work, game.shown_caption.get("workTitle", ""), ""
    if work is not None and work.status == WorkStatus.PUBLISHED:
        title, url = work.shown_title, f"/works/{work.id}"
        # A replaced picture's leaderboard is no longer on the work's page.
        if not score.picture.released_at_ms:
            url += f"?level={game.level_id}&variant={score.variant}#leaderboard"
    label = puzzles.label_of(Variant.parse(score.variant), score.picture)
    return BestTime(score, title, game.level_position, label, url)


def _liked_works(player: User) -> list[Work]:
    likes = likes_of(player).filter(work__status=WorkStatus.PUBLISHED).order_by("-created_at_ms")
    return [like.work for like in likes.select_related("work__author")[:LIKES_SHOWN]]
