from dataclasses import dataclass

from django.db.models import Count, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from plaza.cards import marked_cards
from plaza.likes import likes_of
from plaza.pages.context import link_preview, next_page_url, page_or_first, viewer_of
from puzzle_runtime.tiles import progress
from puzzle_runtime.tiles.models import Score
from tilelight.accounts.models import User
from works.models import Visibility, Work, WorkStatus
from works.search.finding import works_by_author

TIMES_SHOWN = 30
LIKES_SHOWN = 24


@dataclass(frozen=True)
class BestTime:
    score: Score
    title: str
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
    totals["cleared"] = progress.best_scores(player).values("picture").distinct().count()
    context = {
        "player": player,
        "is_self": is_self,
        "totals": totals,
        "cards": marked_cards(page.rows, viewer),
        "next_url": next_page_url(request, page.next_cursor),
        "best_times": _best_times(player, is_self=is_self),
        "liked": marked_cards(_liked_works(player), viewer) if is_self else [],
        "preview": link_preview(
            request,
            title=player.name,
            description=_("Works and best times on Tilelight."),
            image=page.rows[0].cover_url if page.rows else None,
        ),
    }
    return render(request, "plaza/profile.html", context)


def _best_times(player: User, *, is_self: bool) -> list[BestTime]:
    """The latest first. Others see only times on public works, so nothing unlisted leaks."""
    scores = progress.best_scores(player).filter(picture__is_blocked=False)
    if not is_self:
        scores = scores.filter(
            picture__work__status=WorkStatus.PUBLISHED,
            picture__work__visibility=Visibility.PUBLIC,
            picture__released_at_ms=None,
        )
    latest = scores.select_related("attempt", "picture__work").order_by("-cleared_at_ms")
    return [_best_time(score) for score in latest.defer("attempt__moves")[:TIMES_SHOWN]]


def _best_time(score: Score) -> BestTime:
    work, attempt = score.picture.work, score.attempt
    if work is None or work.status != WorkStatus.PUBLISHED:
        return BestTime(score, attempt.caption.get("workTitle", ""), url="")
    board = f"?level={attempt.level_id}&grid={score.grid_size}#leaderboard"
    # A replaced picture's leaderboard is no longer on the work's page.
    return BestTime(
        score, work.title, f"/works/{work.id}{'' if score.picture.released_at_ms else board}"
    )


def _liked_works(player: User) -> list[Work]:
    likes = likes_of(player).filter(work__status=WorkStatus.PUBLISHED).order_by("-created_at_ms")
    return [like.work for like in likes.select_related("work__author")[:LIKES_SHOWN]]
