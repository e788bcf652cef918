"""Copies each racer's progress into the round."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from puzzle_runtime.classic.models import Table
from puzzle_runtime.classic.signals import race_table_moved
from puzzle_runtime.rooms import races
from puzzle_runtime.rooms.models import Round
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.rules.board import joined_seams, replay
from puzzle_runtime.tiles.signals import attempt_finished, race_moves_saved
from tilelight import timesource
from works.models import Picture
from works.signals import pictures_erasing


@receiver([race_moves_saved, attempt_finished])
def record_attempt(*, attempt: Attempt, **kwargs: Any) -> None:
    if attempt.run.race_id:
        size = attempt.grid_size
        seams = joined_seams(replay(attempt.initial_tiles, attempt.moves))
        races.record(
            game_id=attempt.run_id,
            progress=seams / (2 * size * (size - 1)),
            moves=len(attempt.moves),
            elapsed_ms=attempt.elapsed_ms,
            at_ms=attempt.finished_at_ms or timesource.now_ms(),
        )


@receiver(race_table_moved)
def record_table(*, table: Table, **kwargs: Any) -> None:
    races.record(
        game_id=table.id,
        progress=table.progress,
        moves=table.seq,
        elapsed_ms=table.elapsed_ms,
        at_ms=table.changed_at_ms,
    )


@receiver(pictures_erasing)
def forget_captions(*, pictures: QuerySet[Picture], **kwargs: Any) -> None:
    Round.objects.filter(picture__in=pictures).update(caption={})
