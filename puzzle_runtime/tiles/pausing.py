"""Pausing and resuming, and which page may."""

from dataclasses import dataclass

from puzzle_runtime.tiles.attempts import (
    CLOCK_COLUMNS,
    locked_attempt,
    require_no_race,
    save_attempt,
)
from puzzle_runtime.tiles.models import Attempt, Run
from tilelight.accounts.models import User

REMEMBERED_PAGES = 16


@dataclass(frozen=True)
class ClockCall:
    """A page's numbered call. Calls from programs have neither part, and always count."""

    client_id: str = ""
    seq: int | None = None
    # False from a page that resumes by itself, and may not know that another has the clock.
    takes_over: bool = True


def set_paused(
    *, player: User, run_id: str, level_index: int, paused: bool, call: ClockCall, now_ms: int
) -> Attempt:
    with locked_attempt(run_id=run_id, player_id=player.id, now_ms=now_ms) as attempt:
        run = attempt.run
        if not attempt.is_playing or level_index != attempt.level_index or is_late(run, call):
            return attempt
        if paused:
            require_no_race(attempt)
        before = (attempt.clock, run.client_id)
        note_call(run, call)
        is_free = not call.client_id or run.client_id in ("", call.client_id)
        if is_free or (call.takes_over and not paused):
            take_clock(attempt, call, paused=paused, now_ms=now_ms)
        if (attempt.clock, run.client_id) != before:
            save_attempt(attempt, CLOCK_COLUMNS)
        elif call.seq is not None:
            # Nothing changed, but the number is saved so that an earlier call counts as late.
            run.save(update_fields=["client_seqs"])
        return attempt


def is_late(run: Run, call: ClockCall) -> bool:
    return call.seq is not None and call.seq <= run.client_seqs.get(call.client_id, [-1])[0]


def note_call(run: Run, call: ClockCall) -> None:
    if call.client_id and call.seq is not None:
        # PostgreSQL does not keep a JSON object's order, so each entry carries its age.
        pages = {**run.client_seqs, call.client_id: [call.seq, run.version + 1]}
        newest = sorted(pages.items(), key=lambda page: page[1][1])[-REMEMBERED_PAGES:]
        run.client_seqs = dict(newest)


def take_clock(attempt: Attempt, call: ClockCall, *, paused: bool, now_ms: int) -> None:
    clock = attempt.clock
    attempt.set_clock(clock.pause(now_ms) if paused else clock.resume(now_ms))
    attempt.preview_open &= paused
    attempt.run.client_id = call.client_id or attempt.run.client_id
