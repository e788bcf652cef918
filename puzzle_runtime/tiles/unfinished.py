"""The runs whose level is under way, as the API lists them."""

from typing import TypedDict

from django.db.models import QuerySet

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import CLOCK_FIELDS, Attempt
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared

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
    """The most recently played first."""
    now_ms = timesource.now_ms()
    return [
        {
            "runId": attempt.run_id,
            "workId": attempt.work_id,
            "workTitle": attempt.shown_caption.get("workTitle", ""),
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
