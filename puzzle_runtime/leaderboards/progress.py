"""How far a player has come in works, in any puzzle."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import Literal

from django.db.models import Case, OuterRef, Q, QuerySet, Subquery, When

from puzzle_runtime.leaderboards import puzzles
from puzzle_runtime.leaderboards.models import Score, Status
from tilelight.accounts.callers import PlayerFacts
from tilelight.db.json_rows import JsonRows, Row, rows_in
from works.models import Level, Work

Mark = Literal["cleared", "inProgress"]


def work_marks(player_id: str, work_ids: Collection[str]) -> dict[str, Mark]:
    """The works that the player has begun: cleared once every level is, else in progress."""
    facts = _facts(tuple(puzzles.registry))
    row = facts.of(player_id, work_ids=list(work_ids)) if work_ids else None
    return marks_from(row) if row else {}


def mark_facts(player_id: str, work_ids: list[str]) -> dict[str, JsonRows]:
    """For a page that reads them along with other facts. It passes the row to `marks_from`."""
    # A level that was played has a ready picture for as long as it exists.
    level = Subquery(Level.objects.filter(id=OuterRef("level_id")).order_by().values("id"))
    return {
        f"marks_{puzzle.name}": JsonRows(
            puzzle.games().filter(player_id=player_id, work_id__in=work_ids).distinct(),
            "work_id",
            level_count=Subquery(Work.objects.filter(id=OuterRef("work_id")).values("level_count")),
            cleared_level=Case(When(status=Status.CLEARED, then=level)),
        )
        for puzzle in puzzles.registry
    }


def marks_from(row: Row) -> dict[str, Mark]:
    games = [game for puzzle in puzzles.registry for game in rows_in(row[f"marks_{puzzle.name}"])]
    levels = {game["cleared_level"]: game["work_id"] for game in games if game["cleared_level"]}
    cleared = Counter(levels.values())
    return {
        game["work_id"]: "inProgress"
        if cleared[game["work_id"]] < (game["level_count"] or 0)
        else "cleared"
        for game in games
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
    clears = Q(player_id=player_id, work_id=work_id, status=Status.CLEARED)
    first, *others = (
        each.games().filter(clears).values_list("level_id") for each in puzzles.registry
    )
    return {level_id for (level_id,) in first.union(*others)}


def best_scores(player_id: str) -> QuerySet[Score]:
    """The player's all-time best on each picture and variant, replaced pictures included."""
    return Score.objects.filter(player_id=player_id, week=Score.ALL_TIME, unaided_only=False)


@cache
def _facts(among: tuple[puzzles.Puzzle, ...]) -> PlayerFacts:
    """A new statement is needed if the puzzles change."""
    return PlayerFacts(mark_facts)
