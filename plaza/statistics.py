"""How players fare on a creator's levels."""

from typing import TypedDict

from django.db.models import Count, F, Q, Window
from django.db.models.functions import RowNumber

from puzzle_runtime.tiles.models import Attempt, Review, Status
from works.models import Work

# A clear that was too fast to believe says nothing of how long a level takes.
_BELIEVED = ~Q(review__in=[Review.HELD, Review.REJECTED])


class LevelStatistics(TypedDict):
    levelId: str
    position: int
    title: str
    plays: int
    clears: int
    clearRate: float | None
    medianMs: int | None


class WorkStatistics(TypedDict):
    workId: str
    playCount: int
    likeCount: int
    levels: list[LevelStatistics]


def work_statistics(work: Work) -> WorkStatistics:
    """A board still being played counts as a play, and is left out of the clear rate."""
    levels = list(work.levels.all())
    level_ids = [level.id for level in levels]
    tallies = (
        Attempt.objects.filter(level_id__in=level_ids)
        .values_list("level_id")
        .annotate(
            plays=Count("id"),
            clears=Count("id", filter=Q(status=Status.CLEARED)),
            fails=Count("id", filter=Q(status=Status.FAILED)),
        )
    )
    counts = {level_id: tally for level_id, *tally in tallies}
    medians = _median_times(level_ids)
    rows: list[LevelStatistics] = []
    for level in levels:
        plays, clears, fails = counts.get(level.id, (0, 0, 0))
        rows.append(
            {
                "levelId": level.id,
                "position": level.position,
                "title": level.title,
                "plays": plays,
                "clears": clears,
                "clearRate": clears / (clears + fails) if clears + fails else None,
                "medianMs": medians.get(level.id),
            }
        )
    return {
        "workId": work.id,
        "playCount": work.play_count,
        "likeCount": work.like_count,
        "levels": rows,
    }


def _median_times(level_ids: list[str]) -> dict[str, int]:
    """The database returns only each level's middle one or two clears."""
    middle = (
        Attempt.objects.filter(_BELIEVED, level_id__in=level_ids, status=Status.CLEARED)
        .annotate(
            place=Window(RowNumber(), partition_by="level_id", order_by="elapsed_ms"),
            total=Window(Count("id"), partition_by="level_id"),
        )
        .filter(place__gte=(F("total") + 1) / 2, place__lte=F("total") / 2 + 1)
    )
    times: dict[str, list[int]] = {}
    for level_id, elapsed_ms in middle.values_list("level_id", "elapsed_ms"):
        times.setdefault(level_id, []).append(elapsed_ms or 0)
    return {level_id: sum(pair) // len(pair) for level_id, pair in times.items()}
