"""The moves that a page sends: saved as they are made, and replayed at the clear."""

from django.conf import settings
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.models import Review, Status
from puzzle_runtime.tiles.attempts import finish, locked_attempt, require_level, save_attempt
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.results import accept_clear, rank_clear
from puzzle_runtime.tiles.rules.board import IllegalMove, TimedMove, is_cleared, replay
from puzzle_runtime.tiles.rules.clock import Clock
from puzzle_runtime.tiles.signals import attempt_finished, race_moves_saved
from tilelight.accounts.models import User
from tilelight.db.statements import sent_together
from tilelight.errors import Refused, WrongState

MAX_MOVES = 5000
# How far a page's clock may be ahead of ours, by the time that its calls take to arrive.
PAGE_CLOCK_SLACK_MS = 2000


def save_moves(
    *,
    player: User,
    run_id: str,
    level_index: int,
    moves: list[TimedMove],
    client_id: str = "",
    now_ms: int,
) -> None:
    """If two pages' lists differ, the page that holds the clock wins."""
    with locked_attempt(run_id=run_id, player_id=player.id, now_ms=now_ms) as attempt:
        require_level(attempt, level_index)
        if not attempt.is_playing:
            raise WrongState("level_over", _("This level is over."))
        sent, saved = _steps(moves), _steps(attempt.moves)
        holds_clock = bool(client_id) and client_id == attempt.run.client_id
        # A list that stops short of the saved one is a late call, whoever sent it.
        if sent[: len(saved)] != saved and (not holds_clock or sent == saved[: len(sent)]):
            raise WrongState("moves_diverge", _("These moves do not go on from the saved ones."))
        if _board_after(attempt, moves) is None:
            raise WrongState("illegal_move", _("One of these moves is not possible."))
        if sent != saved:
            attempt.moves = moves
            # If these moves come from a page that lost the clock, the page that has it needs them.
            save_attempt(attempt, ["moves"], push=bool(client_id) and not holds_clock)
            if attempt.run.race_id:
                race_moves_saved.send(Attempt, attempt=attempt)


def clear_level(
    *, player: User, run_id: str, level_index: int, moves: list[TimedMove], now_ms: int
) -> Attempt:
    """Accept a score if the moves solve our own shuffle in time.

    They need not extend the saved list: a player with two devices may finish on either.
    """
    with locked_attempt(run_id=run_id, player_id=player.id, now_ms=now_ms) as attempt:
        if level_index < attempt.level_index:
            return attempt
        require_level(attempt, level_index)
        if attempt.status == Status.CLEARED:
            return attempt
        if attempt.status == Status.FAILED:
            raise WrongState("level_failed", _("Time ran out before this clear arrived."))
        tiles = _board_after(attempt, moves)
        if tiles is None or not is_cleared(tiles):
            raise Refused("not_solved", _("These moves do not solve the board."))

        clock = attempt.clock.at(now_ms)
        attempt.moves, attempt.elapsed_ms = moves, clock.elapsed_ms
        is_from_a_page = bool(attempt.run.client_id)
        doubtful = _is_too_fast(moves, clock) or (
            is_from_a_page and _moved_in_a_pause(moves, clock)
        )
        if doubtful and not attempt.run.race_id:
            attempt.review = Review.HELD
        with sent_together():
            finish(attempt, Status.CLEARED, at_ms=now_ms, columns=["moves", "elapsed_ms", "review"])
            work = rank_clear(attempt, now_ms=now_ms)
        attempt_finished.send(Attempt, attempt=attempt)
        accept_clear(attempt, work, player=player, now_ms=now_ms)
        return attempt


def _is_too_fast(moves: list[TimedMove], clock: Clock) -> bool:
    return bool(clock.elapsed_ms + clock.frozen_ms < settings.MIN_MOVE_MS * len(moves))


def _moved_in_a_pause(moves: list[TimedMove], clock: Clock) -> bool:
    """A page that is offline plays on while another device holds the run paused."""
    paused_ms = clock.changed_at_ms - clock.started_at_ms - clock.elapsed_ms - clock.frozen_ms
    return min(paused_ms, moves[-1]["atMs"] - clock.elapsed_ms) > PAGE_CLOCK_SLACK_MS


def _steps(moves: list[TimedMove]) -> list[tuple[str, int, int]]:
    return [(move["kind"], move["from"], move["to"]) for move in moves]


def _board_after(attempt: Attempt, moves: list[TimedMove]) -> list[int] | None:
    try:
        return replay(attempt.initial_tiles, moves)
    except IllegalMove:
        return None
