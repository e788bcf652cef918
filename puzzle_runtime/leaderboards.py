"""Reading a leaderboard: one per picture and grid, with a row per player."""

from typing import Any, TypedDict

from django.db.models import Q, QuerySet

from puzzle_runtime.models import Score
from tilelight.accounts.people import PersonJson
from tilelight.timesource import DAY_MS

TOP = 20
RANK_ORDER = ["elapsed_ms", "move_count", "cleared_at_ms", "id"]
_SHOWN = [*RANK_ORDER, "attempt_id", "assisted", "player_id", "player__name", "player__is_guest"]


class EntryJson(TypedDict):
    rank: int
    attemptId: str
    player: PersonJson
    elapsedMs: int
    moveCount: int
    assisted: bool


class LeaderboardJson(TypedDict):
    entries: list[EntryJson]
    me: EntryJson | None


def week_of(at_ms: int) -> int:
    """Weeks begin on Monday at 00:00 UTC. The epoch fell on a Thursday, in week 1."""
    return (at_ms // DAY_MS + 3) // 7 + 1


def leaderboard(
    *,
    picture_id: str,
    grid_size: int,
    player_id: str | None = None,
    week: int = Score.ALL_TIME,
    unaided: bool = False,
) -> LeaderboardJson:
    # `__in`, since Django would write a bare boolean column, which SQLite cannot seek on.
    board = Score.objects.filter(
        picture_id=picture_id, grid_size=grid_size, week=week, unaided_only__in=[unaided]
    )
    top = board.order_by(*RANK_ORDER).values(*_SHOWN)[:TOP]
    entries = [_entry(row, rank) for rank, row in enumerate(top, start=1)]
    me = next((entry for entry in entries if entry["player"]["userId"] == player_id), None)
    if me is None and player_id and len(entries) == TOP:
        me = _own_entry(board, player_id)
    return {"entries": entries, "me": me}


def _own_entry(board: QuerySet[Score], player_id: str) -> EntryJson | None:
    row = board.filter(player_id=player_id).values(*_SHOWN).first()
    if row is None:
        return None
    ahead = Q()
    for place, column in enumerate(RANK_ORDER):
        ties = {earlier: row[earlier] for earlier in RANK_ORDER[:place]}
        ahead |= Q(**ties, **{f"{column}__lt": row[column]})
    return _entry(row, board.filter(ahead, elapsed_ms__lte=row["elapsed_ms"]).count() + 1)


def _entry(row: dict[str, Any], rank: int) -> EntryJson:
    return {
        "rank": rank,
        "attemptId": row["attempt_id"],
        "player": {
            "userId": row["player_id"],
            "name": row["player__name"],
            "isGuest": row["player__is_guest"],
        },
        "elapsedMs": row["elapsed_ms"],
        "moveCount": row["move_count"],
        "assisted": row["assisted"],
    }
