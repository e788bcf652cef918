"""What solving a table earns: a speed run's rank, and achievements."""

from dataclasses import replace

from django.conf import settings
from django.db import transaction

from puzzle_runtime.classic.models import Table
from puzzle_runtime.leaderboards import scores
from puzzle_runtime.leaderboards.models import Review, Status
from puzzle_runtime.leaderboards.results import Result, result_accepted


def time_so_far(table: Table, now_ms: int) -> int:
    if table.elapsed_ms is not None:
        return table.elapsed_ms
    is_timed = table.ranked or table.race_id
    return max(0, now_ms - table.created_at_ms) if is_timed else table.played_ms


def set_outcome(table: Table) -> None:
    """For a table that its last move has just solved. The caller saves it."""
    table.elapsed_ms = time_so_far(table, table.changed_at_ms)
    table.status, table.finished_at_ms = Status.CLEARED, table.changed_at_ms
    if table.ranked and table.elapsed_ms < settings.MIN_MOVE_MS * table.cut.pieces:
        table.review = Review.HELD


def accept(table: Table) -> None:
    """Rank and announce a solved table, unless it is held or a race's. Its row is locked."""
    if table.is_held or table.race_id:
        return
    assert table.elapsed_ms is not None
    assert table.finished_at_ms is not None
    result = Result(
        game_id=table.id,
        player_id=table.player_id,
        picture_id=table.picture_id,
        level_id=table.level_id,
        variant=table.variant,
        elapsed_ms=table.elapsed_ms,
        finished_at_ms=table.finished_at_ms,
        move_count=table.seq,
        is_ranked=table.ranked,
    )
    if table.ranked:
        scores.enter(result)
    # In id order, as receivers lock wallets.
    helpers = table.seats.filter(joins__gt=0).order_by("player_id")
    for player_id in helpers.values_list("player_id", flat=True):
        result_accepted.send(Table, result=replace(result, player_id=player_id))


@transaction.atomic
def review_speed_run(*, table_id: str, approve: bool) -> bool:
    """Rank a held speed run, or keep it off for good. False if that was already decided."""
    table = Table.objects.select_for_update(no_key=True).get(id=table_id)
    verdict = Review.APPROVED if approve else Review.REJECTED
    if not table.is_held or table.review == verdict:
        return False
    table.review = verdict
    table.save(update_fields=["review"])
    accept(table)
    return True
