"""How far a player has come in works, in any puzzle."""

from collections.abc import Collection
from functools import cache
from typing import Any, Literal

from django.db.models import Func, OuterRef, QuerySet, Subquery

from puzzle_runtime.leaderboards import puzzles
from puzzle_runtime.leaderboards.models import Game, Score, Status
from tilelight.accounts.callers import PlayerFacts
from tilelight.db.json_rows import JsonRows, Row, rows_in
from works.models import Level, PictureStatus, Work

Mark = Literal["cleared", "inProgress"]


def work_marks(player_id: str, work_ids: Collection[str]) -> dict[str, Mark]:
    """The works that the player has begun: cleared once every level is, else in progress."""
    facts = _facts(tuple(puzzles.registry))
    row = facts.of(player_id, work_ids=list(work_ids)) if work_ids else None
    return marks_from(row) if row else {}


def mark_facts(player_id: str, work_ids: list[str]) -> dict[str, JsonRows]:
    """For a page that reads them along with other facts. It passes the row to `marks_from`."""
    begun = _in_any_puzzle("work_id", player_id=player_id, work_id__in=work_ids)
    cleared = _in_any_puzzle(
        "level_id", player_id=player_id, work_id=OuterRef(OuterRef("id")), status=Status.CLEARED
    )
    levels = Level.objects.filter(id__in=cleared, picture__status=PictureStatus.READY)
    count = Subquery(levels.order_by().values(count=Func("position", function="COUNT")))
    works = Work.objects.filter(id__in=begun)
    return {"marks": JsonRows(works, "id", "level_count", cleared=count)}


def marks_from(row: Row) -> dict[str, Mark]:
    return {
        work["id"]: "inProgress" if work["cleared"] < work["level_count"] else "cleared"
        for work in rows_in(row["marks"])
    }


def cleared_works(player_id: str, work_ids: Collection[str]) -> set[str]:
    marks = work_marks(player_id, work_ids)
    return {work_id for work_id, mark in marks.items() if mark == "cleared"}


def works_with_a_clear(player_ids: set[str], work_ids: set[str]) -> dict[str, set[str]]:
    """For each player, the works in which they have cleared any level."""
    found: dict[str, set[str]] = {player_id: set() for player_id in player_ids}
    for puzzle in puzzles.registry:
        clears = puzzle.games().filter(
            player_id__in=player_ids, work_id__in=work_ids, status=Status.CLEARED
        )
        for player_id, work_id in clears.values_list("player_id", "work_id").distinct():
            found[player_id].add(work_id)
    return found


def cleared_level_ids(player_id: str, work_id: str) -> set[str]:
    cleared = _in_any_puzzle(
        "level_id", player_id=player_id, work_id=work_id, status=Status.CLEARED
    )
    return {row["level_id"] for row in cleared}


def best_scores(player_id: str) -> QuerySet[Score]:
    """The player's all-time best on each picture and variant, replaced pictures included."""
    return Score.objects.filter(player_id=player_id, week=Score.ALL_TIME, unaided_only=False)


def _in_any_puzzle(field: str, **conditions: Any) -> QuerySet[Game, Any]:
    """One field of the matching games."""
    first, *others = (each.games().filter(**conditions).values(field) for each in puzzles.registry)
    return first.union(*others)


@cache
def _facts(among: tuple[puzzles.Puzzle, ...]) -> PlayerFacts:
    """A new statement is needed if the puzzles change."""
    return PlayerFacts(mark_facts)
