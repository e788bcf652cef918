"""Opening, settling and saving a run's current attempt. Every other service starts here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import CLOCK_FIELDS, Attempt, FailReason, Run
from puzzle_runtime.tiles.signals import attempt_finished
from tilelight.db.prepared import prepared
from tilelight.db.statements import sent_together, update, update_all
from tilelight.errors import NotFound, Refusal, WrongState
from tilelight.web import pushes

Row = TypeVar("Row")

CLOCK_COLUMNS = [*CLOCK_FIELDS, "deadline_ms", "preview_open"]
_READ = [
    *(field.name for field in Attempt._meta.fields),
    *("picture__aspect", "picture__look_alikes", "picture__is_blocked"),
]
_OUTCOME_COLUMNS = [*CLOCK_COLUMNS, "status", "finished_at_ms"]
_FAILURE_COLUMNS = [*_OUTCOME_COLUMNS, "fail_reason"]


def run_group(run_id: str) -> str:
    return f"run.{run_id}"


def no_such_run() -> NotFound:
    return NotFound("run_not_found", _("This game is no longer there."))


def read_attempt(*, run_id: str, player_id: str, now_ms: int) -> Attempt:
    """The run's current attempt, settled. It takes a lock only if there is something to settle."""
    attempt = _found(_current_attempt(run_id, player_id))
    if not _is_due(attempt, now_ms):
        return attempt
    return settle_attempt(run_id=run_id, player_id=player_id, now_ms=now_ms)


@transaction.atomic
def settle_attempt(*, run_id: str, player_id: str, now_ms: int) -> Attempt:
    """`read_attempt`, for a caller who knows that the deadline has come."""
    attempt = _lock_attempt(run_id, player_id)
    if _is_due(attempt, now_ms):
        _fail(attempt, now_ms)
    return attempt


@transaction.atomic
def settle_together(*, run_ids: list[str], now_ms: int) -> list[Attempt]:
    """Settle the runs whose sockets' timers have gone off. Nothing is pushed to those sockets.

    It leaves out a run that is locked, and a single level, whose receivers may lock a wallet.
    """
    unlocked = Run.objects.select_for_update(no_key=True, skip_locked=True)
    runs = unlocked.filter(single_level=False).in_bulk(run_ids)
    current = Attempt.objects.filter(run__in=runs, level_index=F("run__level_index"))
    attempts = list(current.select_related("picture"))
    for attempt in attempts:
        attempt.run = runs[attempt.run_id]
    due = [attempt for attempt in attempts if _is_due(attempt, now_ms)]
    for attempt in due:
        _set_failure(attempt, now_ms)
        attempt.run.version += 1
    update_all(due, _FAILURE_COLUMNS)
    update_all([attempt.run for attempt in due], ["version"])
    for attempt in due:
        attempt_finished.send(Attempt, attempt=attempt)
    return attempts


@transaction.atomic
def cut_short(*, run_ids: list[str], at_ms: int) -> None:
    """Bring the deadlines of these runs' open levels forward. They then time out as usual."""
    locked = Run.objects.select_for_update(no_key=True).filter(id__in=run_ids).order_by("id")
    runs = {run.id: run for run in locked}
    for attempt in Attempt.objects.filter(
        run__in=runs, status=Status.PLAYING, deadline_ms__gt=at_ms
    ):
        attempt.run = runs[attempt.run_id]
        attempt.ends_by_ms = attempt.deadline_ms = at_ms
        save_attempt(attempt, ["ends_by_ms", "deadline_ms"])


@contextmanager
def locked_attempt(*, run_id: str, player_id: str, now_ms: int) -> Iterator[Attempt]:
    """A transaction that holds the run's lock, with its current attempt settled."""
    with transaction.atomic():
        attempt = _lock_attempt(run_id, player_id)
        if not _is_due(attempt, now_ms):
            yield attempt
            return
        _fail(attempt, now_ms)
        # If the caller raises a refusal, its own writes are undone but the failure is kept.
        try:
            with transaction.atomic():
                yield attempt
            return
        except Refusal as error:
            refusal = error
    raise refusal


def lock_run(*, run_id: str, player_id: str) -> Run:
    return _found(_locked_run(run_id, player_id))


def require_no_race(attempt: Attempt) -> None:
    if attempt.run.race_id:
        raise WrongState("in_a_race", _("A race has no props and no pauses."))


def require_level(attempt: Attempt, level_index: int) -> None:
    if level_index != attempt.level_index:
        raise WrongState("wrong_level", _("The game is on another level. Reload to catch up."))


def save_attempt(attempt: Attempt, columns: list[str], *, push: bool = True) -> None:
    with sent_together():
        update(attempt, columns)
        save_run(attempt.run, push=push)


def save_run(run: Run, *, push: bool = True) -> None:
    run.version += 1
    update(run, ["version", "level_index", "work_ids", "client_id", "client_seqs"])
    if push:
        pushes.push(run_group(run.id), {"type": "run.changed", "version": run.version})


def finish(attempt: Attempt, status: Status, *, at_ms: int, columns: list[str]) -> None:
    """Stop the clock for good and save the outcome, along with the caller's own `columns`."""
    _set_outcome(attempt, status, at_ms)
    save_attempt(attempt, [*_OUTCOME_COLUMNS, *columns])


def _set_outcome(attempt: Attempt, status: Status, at_ms: int) -> None:
    attempt.set_clock(attempt.clock.at(at_ms))
    attempt.status, attempt.finished_at_ms, attempt.preview_open = status, at_ms, False


def _lock_attempt(run_id: str, player_id: str) -> Attempt:
    for attempt in _locked_current_attempt(run_id, player_id):
        return attempt
    # PostgreSQL finds no row if the run went on to another level during the wait for its lock.
    lock_run(run_id=run_id, player_id=player_id)
    return _found(_current_attempt(run_id, player_id))


def _current(run_id: str, player_id: str) -> QuerySet[Attempt]:
    return (
        Attempt.objects.select_related("run", "picture")
        .only(*_READ)
        .filter(run_id=run_id, player_id=player_id, level_index=F("run__level_index"))
    )


_current_attempt = prepared(_current)


@prepared
def _locked_current_attempt(run_id: str, player_id: str) -> QuerySet[Attempt]:
    """The run is locked first. Locking the attempt too makes PostgreSQL read it again."""
    return _current(run_id, player_id).select_for_update(no_key=True, of=["run", "self"])


@prepared
def _locked_run(run_id: str, player_id: str) -> QuerySet[Run]:
    return Run.objects.select_for_update(no_key=True).filter(id=run_id, player_id=player_id)


def _found(rows: list[Row]) -> Row:
    if not rows:
        raise no_such_run()
    return rows[0]


def _is_due(attempt: Attempt, now_ms: int) -> bool:
    """Every read and write asks this, so it also hides a race's deal during the countdown."""
    if attempt.run.race_id and now_ms < attempt.started_at_ms:
        raise no_such_run()
    return attempt.is_playing and (now_ms >= attempt.deadline_ms or attempt.picture.is_blocked)


def _fail(attempt: Attempt, now_ms: int) -> None:
    _set_failure(attempt, now_ms)
    save_attempt(attempt, _FAILURE_COLUMNS)
    attempt_finished.send(Attempt, attempt=attempt)


def _set_failure(attempt: Attempt, now_ms: int) -> None:
    if now_ms < attempt.deadline_ms:
        attempt.fail_reason = FailReason.REMOVED
    elif attempt.clock.is_paused:
        attempt.fail_reason = FailReason.ABANDONED
    else:
        attempt.fail_reason = FailReason.TIMEOUT
    _set_outcome(attempt, Status.FAILED, min(now_ms, attempt.deadline_ms))
