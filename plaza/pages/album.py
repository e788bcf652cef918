"""The pictures that a player has cleared, in any puzzle and in the daily."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Max, Q, QuerySet

from challenges.daily.days import day_at
from challenges.models import Daily
from puzzle_runtime.leaderboards import progress, puzzles
from puzzle_runtime.leaderboards.models import Review, Status
from tilelight import timesource
from tilelight.accounts.models import User
from works.models import Picture, Visibility, WorkStatus


@dataclass(frozen=True)
class AlbumPicture:
    cover_url: str
    title: str
    url: str


def cleared_picture_ids(player: User, *, is_self: bool) -> list[str]:
    """The latest first. Others see only what is public, and no daily that they could still play."""
    shown = Q(picture__is_blocked=False)
    if not is_self:
        shown &= ~Q(picture__in=_open_dailies()) | Q(picture__in=_ranked_pictures(player))
        shown &= Q(
            picture__work__status=WorkStatus.PUBLISHED,
            picture__work__visibility=Visibility.PUBLIC,
            picture__released_at_ms=None,
        )
    clears = sorted(
        clear
        for puzzle in puzzles.registry
        for clear in puzzle.games()
        .filter(shown, player=player, status=Status.CLEARED)
        .exclude(review=Review.REJECTED)
        .values("picture")
        .annotate(at_ms=Max("finished_at_ms"))
        .values_list("at_ms", "picture")
    )
    return list(dict.fromkeys(picture_id for _, picture_id in reversed(clears)))


def album_of(picture_ids: list[str]) -> list[AlbumPicture]:
    pictures = Picture.objects.select_related("work").in_bulk(picture_ids)
    return [_album_picture(pictures[picture_id]) for picture_id in picture_ids]


def _album_picture(picture: Picture) -> AlbumPicture:
    work = picture.work
    if work is None or work.status != WorkStatus.PUBLISHED:
        return AlbumPicture(picture.cover_url, title="", url="")
    return AlbumPicture(picture.cover_url, work.shown_title, f"/works/{work.id}")


def _open_dailies() -> QuerySet[Any]:
    dailies = Daily.objects.filter(date__gte=day_at(timesource.now_ms()), picture__isnull=False)
    return dailies.values("picture")


def _ranked_pictures(player: User) -> QuerySet[Any]:
    return progress.best_scores(player.id).values("picture")
