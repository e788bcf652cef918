"""Reading a leaderboard: one per picture and variant, with a row per player."""

from typing import Any, NamedTuple, TypedDict

from django.db.models import QuerySet

from puzzle_runtime.leaderboards import tallies
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.variants import Variant
from tilelight.accounts.people import PersonJson
from tilelight.db.prepared import prepared
from tilelight.timesource import DAY_MS

TOP = 20
RANK_ORDER = ["elapsed_ms", "move_count", "cleared_at_ms", "id"]
_SHOWN = [*RANK_ORDER, "game_id", "assisted", "player_id", "player__name", "player__is_guest"]

Rows = QuerySet[Score, dict[str, Any]]


class Leaderboard(NamedTuple):
    picture_id: str
    variant: str
    week: int
    unaided: bool


class EntryJson(TypedDict):
    rank: int
    # The id of the game, in any puzzle.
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
    variant: Variant,
    player_id: str | None = None,
    week: int = Score.ALL_TIME,
    unaided: bool = False,
) -> LeaderboardJson:
    key = Leaderboard(picture_id, str(variant), week, unaided)
    return with_own_entry(key, top_of(key), player_id)


def top_of(key: Leaderboard) -> list[EntryJson]:
    return [_entry(row, rank) for rank, row in enumerate(_top(*key), start=1)]


def with_own_entry(
    key: Leaderboard, top: list[EntryJson], player_id: str | None
) -> LeaderboardJson:
    me = next((entry for entry in top if entry["player"]["userId"] == player_id), None)
    if me is None and player_id and len(top) == TOP:
        me = next((_entry(row, row["rank"]) for row in _own(*key, player_id)), None)
    return {"entries": top, "me": me}


def _scores(picture_id: str, variant: str, week: int, unaided: bool) -> Rows:
    scores: Rows = Score.objects.values(*_SHOWN)
    return scores.filter(picture_id=picture_id, variant=variant, week=week, unaided_only=unaided)


@prepared
def _top(picture_id: str, variant: str, week: int, unaided: bool) -> Rows:
    return _scores(picture_id, variant, week, unaided).order_by(*RANK_ORDER)[:TOP]


@prepared
def _own(picture_id: str, variant: str, week: int, unaided: bool, player_id: str) -> Rows:
    ranked: Rows = _scores(picture_id, variant, week, unaided).values(*_SHOWN, rank=tallies.rank())
    return ranked.filter(player_id=player_id)


def _entry(row: dict[str, Any], rank: int) -> EntryJson:
    return {
        "rank": rank,
        "attemptId": row["game_id"],
        "player": {
            "userId": row["player_id"],
            "name": row["player__name"],
            "isGuest": row["player__is_guest"],
        },
        "elapsedMs": row["elapsed_ms"],
        "moveCount": row["move_count"],
        "assisted": row["assisted"],
    }
