"""Reading a leaderboard: one per picture and variant, with a row per player."""

from operator import itemgetter
from typing import Any, NamedTuple, TypedDict

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from puzzle_runtime.leaderboards import tallies
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.variants import Variant
from tilelight.accounts.callers import PlayerFacts
from tilelight.accounts.models import User
from tilelight.accounts.people import PersonJson
from tilelight.db.json_rows import JsonRows, Row, rows_in
from tilelight.db.prepared import prepared
from tilelight.timesource import DAY_MS

TOP = 20
RANK_ORDER = ["elapsed_ms", "move_count", "cleared_at_ms", "id"]
_SHOWN = [*RANK_ORDER, "game_id", "assisted", "player_id"]
# Not a join, for which PostgreSQL would read all players of a site that has a few thousand.
_PLAYER = {
    field: Subquery(User.objects.filter(id=OuterRef("player_id")).values(field))
    for field in ("name", "is_guest")
}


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
    row = _leaderboard_facts.of(player_id, **key._asdict()) if player_id else None
    return leaderboard_from(row) if row else {"entries": top_of(key), "me": None}


def leaderboard_facts(player_id: str, **key: Any) -> dict[str, JsonRows]:
    """For a reply that reads them along with other facts. It passes the row to `leaderboard_from`.

    `key` has the fields of a `Leaderboard`.
    """
    return {"top": JsonRows(_top_scores(**key), *_SHOWN, **_PLAYER), **_own_facts(player_id, **key)}


def leaderboard_from(row: Row) -> LeaderboardJson:
    top = _ranked(sorted(rows_in(row["top"]), key=itemgetter(*RANK_ORDER)))
    return _with_own_entry(top, row)


def top_of(key: Leaderboard) -> list[EntryJson]:
    return _ranked(_top(*key))


def with_callers_entry(
    request: HttpRequest, key: Leaderboard, top: list[EntryJson]
) -> LeaderboardJson:
    """This also checks the caller's token."""
    row = _callers_facts.for_api(request, **key._asdict())
    return _with_own_entry(top, row) if row else {"entries": top, "me": None}


def _with_own_entry(top: list[EntryJson], row: Row) -> LeaderboardJson:
    me = next((entry for entry in top if entry["player"]["userId"] == row["id"]), None)
    if me is None and len(top) == TOP:
        me = next((_entry(own, own["rank"]) for own in rows_in(row["own"])), None)
    return {"entries": top, "me": me}


def _scores(picture_id: str, variant: str, week: int, unaided: bool) -> QuerySet[Score]:
    return Score.objects.filter(
        picture_id=picture_id, variant=variant, week=week, unaided_only=unaided
    )


def _top_scores(picture_id: str, variant: str, week: int, unaided: bool) -> QuerySet[Score]:
    return _scores(picture_id, variant, week, unaided).order_by(*RANK_ORDER)[:TOP]


def _own_facts(player_id: str, **key: Any) -> dict[str, JsonRows]:
    own = _scores(**key).filter(player_id=player_id)
    return {"own": JsonRows(own, *_SHOWN, **_PLAYER, rank=tallies.Rank())}


@prepared
def _top(picture_id: str, variant: str, week: int, unaided: bool) -> QuerySet[Score, Any]:
    scores = _top_scores(picture_id, variant, week, unaided)
    top: QuerySet[Score, Any] = scores.values(*_SHOWN, **_PLAYER)
    return top


_leaderboard_facts = PlayerFacts(leaderboard_facts)
_callers_facts = PlayerFacts(_own_facts)


def _ranked(rows: list[Row]) -> list[EntryJson]:
    return [_entry(row, rank) for rank, row in enumerate(rows, start=1)]


def _entry(row: Row, rank: int) -> EntryJson:
    return {
        "rank": rank,
        "attemptId": row["game_id"],
        "player": {
            "userId": row["player_id"],
            "name": row["name"],
            "isGuest": bool(row["is_guest"]),
        },
        "elapsedMs": row["elapsed_ms"],
        "moveCount": row["move_count"],
        "assisted": bool(row["assisted"]),
    }
