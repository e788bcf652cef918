"""How far a player has come, for the pages that show it."""

from collections.abc import Collection, Iterable
from typing import Any, Literal, TypedDict

from django.db.models import QuerySet

from puzzle_runtime.tiles.models import CLOCK_FIELDS, Attempt, Score, Status
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from works.models import Level, PictureStatus, Work

Mark = Literal["cleared", "inProgress"]
UNFINISHED_SHOWN = 12


class UnfinishedRun(TypedDict):
    runId: str
    workId: str
    workTitle: str
    levelId: str
    levelIndex: int
    gridSize: int
    coverUrl: str
    remainingMs: int
    paused: bool
    singleLevel: bool


def unfinished_runs(player: User) -> list[UnfinishedRun]:
    """The boards that still wait for this player, the last touched first."""
    now_ms = timesource.now_ms()
    return [
        {
            "runId": attempt.run_id,
            "workId": attempt.work_id,
            "workTitle": attempt.caption.get("workTitle", ""),
            "levelId": attempt.level_id,
            "levelIndex": attempt.level_index,
            "gridSize": attempt.grid_size,
            "coverUrl": attempt.picture.cover_url,
            "remainingMs": attempt.clock.at(now_ms).remaining_ms,
            "paused": attempt.clock.is_paused,
            "singleLevel": attempt.run.single_level,
        }
        for attempt in _unfinished(player.id, now_ms)
    ]


def work_marks(player: User, work_ids: Collection[str]) -> dict[str, Mark]:
    """The works that the player has begun: cleared once every level is, else in progress."""
    return _marks(player.id, work_ids)


def cleared_works(player_id: str, work_ids: Collection[str]) -> set[str]:
    return {work_id for work_id, mark in _marks(player_id, work_ids).items() if mark == "cleared"}


def cleared_level_ids(player: User, work: Work) -> set[str]:
    clears = _attempts(player.id, [work.id]).filter(status=Status.CLEARED)
    return set(clears.values_list("level_id", flat=True))


def best_scores(player: User) -> QuerySet[Score]:
    """The player's all-time best on each picture and grid, replaced pictures included."""
    return Score.objects.filter(player=player, week=Score.ALL_TIME, unaided_only=False)


def _attempts(player_id: str, work_ids: Iterable[str]) -> QuerySet[Attempt]:
    return Attempt.objects.filter(player_id=player_id, work_id__in=work_ids)


def _marks(player_id: str, work_ids: Collection[str]) -> dict[str, Mark]:
    tried = _tried_levels(player_id, list(work_ids))
    begun = {row["work_id"] for row in tried}
    cleared = {row["level_id"] for row in tried if row["status"] == Status.CLEARED}
    left = {row["work_id"] for row in _ready_levels(list(begun)) if row["id"] not in cleared}
    return {work_id: "inProgress" if work_id in left else "cleared" for work_id in begun}


@prepared
def _unfinished(player_id: str, now_ms: int) -> QuerySet[Attempt]:
    attempts = Attempt.objects.filter(
        player_id=player_id,
        status=Status.PLAYING,
        deadline_ms__gt=now_ms,
        picture__is_blocked=False,
    ).select_related("run", "picture")
    shown = ["work_id", "level_id", "level_index", "grid_size", "caption", *CLOCK_FIELDS]
    attempts = attempts.only(*shown, "run__single_level", "picture__id")
    return attempts.order_by("-changed_at_ms")[:UNFINISHED_SHOWN]


@prepared
def _tried_levels(player_id: str, work_ids: list[str]) -> QuerySet[Attempt, Any]:
    return _attempts(player_id, work_ids).values("work_id", "level_id", "status").distinct()


@prepared
def _ready_levels(work_ids: list[str]) -> QuerySet[Level, Any]:
    levels = Level.objects.filter(work_id__in=work_ids, picture__status=PictureStatus.READY)
    return levels.values("work_id", "id").order_by()
