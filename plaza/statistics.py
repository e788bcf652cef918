"""How players do on a creator's levels."""

from collections import defaultdict
from typing import TypedDict

from django.db.models import Count, Expression, F, Q, QuerySet, Value, Window
from django.db.models.functions import RowNumber

from puzzle_runtime.leaderboards import puzzles
from puzzle_runtime.leaderboards.models import Game, Review, Status
from puzzle_runtime.leaderboards.variants import Variant
from works.models import Work

# A clear that is held or rejected as too fast is left out of the median time.
_TRUSTED = ~Q(review__in=[Review.HELD, Review.REJECTED])


class Figures(TypedDict):
    plays: int
    clears: int
    clearRate: float | None
    medianMs: int | None


class VariantStatistics(Figures):
    variant: str


class LevelStatistics(Figures):
    """The level's own figures are those of the main puzzle, over all of its variants."""

    levelId: str
    position: int
    title: str
    variants: list[VariantStatistics]


class WorkStatistics(TypedDict):
    workId: str
    playCount: int
    likeCount: int
    levels: list[LevelStatistics]


# A level's id, and the name of a group of its games.
Key = tuple[str, str]


def work_statistics(work: Work) -> WorkStatistics:
    """The clear rate is of all plays, so a game that was abandoned counts against it."""
    levels = list(work.levels.all())
    level_ids = [level.id for level in levels]
    overall = _figures(puzzles.main_puzzle().model, level_ids, group=Value(""))
    variants: dict[str, list[VariantStatistics]] = defaultdict(list)
    for puzzle in puzzles.registry:
        found = _figures(puzzle.model, level_ids, group=puzzle.model.variant_name())
        for level_id, name in sorted(found, key=lambda key: Variant.parse(key[1])):
            variants[level_id].append({"variant": name, **found[level_id, name]})
    unplayed = Figures(plays=0, clears=0, clearRate=None, medianMs=None)
    return {
        "workId": work.id,
        "playCount": work.play_count,
        "likeCount": work.like_count,
        "levels": [
            {
                "levelId": level.id,
                "position": level.position,
                "title": level.title,
                **overall.get((level.id, ""), unplayed),
                "variants": variants[level.id],
            }
            for level in levels
        ],
    }


def _figures(model: type[Game], level_ids: list[str], *, group: Expression) -> dict[Key, Figures]:
    games = model.objects.filter(level_id__in=level_ids).annotate(group=group)
    counts = games.values_list("level_id", "group").annotate(
        plays=Count("id"),
        clears=Count("id", filter=Q(status=Status.CLEARED)),
    )
    medians = _median_times(games)
    return {
        (level_id, name): Figures(
            plays=plays,
            clears=clears,
            clearRate=clears / plays,
            medianMs=medians.get((level_id, name)),
        )
        for level_id, name, plays, clears in counts
    }


def _median_times(games: QuerySet[Game]) -> dict[Key, int]:
    """The database returns only each group's middle one or two clears."""
    key = ["level_id", "group"]
    middle = (
        games.filter(_TRUSTED, status=Status.CLEARED)
        .annotate(
            place=Window(RowNumber(), partition_by=key, order_by="elapsed_ms"),
            total=Window(Count("id"), partition_by=key),
        )
        .filter(place__gte=(F("total") + 1) / 2, place__lte=F("total") / 2 + 1)
    )
    times: dict[Key, list[int]] = defaultdict(list)
    for level_id, name, elapsed_ms in middle.values_list(*key, "elapsed_ms"):
        times[level_id, name].append(elapsed_ms or 0)
    return {key: sum(pair) // len(pair) for key, pair in times.items()}
