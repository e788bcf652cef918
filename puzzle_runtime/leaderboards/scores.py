"""Writing the leaderboards."""

from collections.abc import Sequence

from puzzle_runtime.leaderboards import levels
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.ranking import week_of
from puzzle_runtime.leaderboards.results import Result
from tilelight.db.statements import with_rows, write

_KEY = ["player_id", "picture_id", "variant", "week", "unaided_only"]
_RESULT = ["game_id", "elapsed_ms", "move_count", "cleared_at_ms", "assisted"]
# One statement, so that two clears by one player cannot overwrite the better with the worse.
_KEEP_BEST = f"""
    INSERT INTO leaderboards_score AS kept ({", ".join(_KEY + _RESULT)})
    VALUES {{rows}}
    ON CONFLICT ({", ".join(_KEY)})
    DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in _RESULT)}
    WHERE (excluded.elapsed_ms, excluded.move_count, excluded.cleared_at_ms)
        < (kept.elapsed_ms, kept.move_count, kept.cleared_at_ms)
"""


def enter(result: Result) -> None:
    """Put a result on each leaderboard of its picture and variant where it is the player's best."""
    board = result.player_id, result.picture_id, str(result.variant)
    game = result.game_id, result.elapsed_ms, result.move_count, result.finished_at_ms
    rows = [
        (*board, week, unaided_only, *game, result.assisted)
        for week in (Score.ALL_TIME, week_of(result.finished_at_ms))
        for unaided_only in ([False] if result.assisted else [False, True])
    ]
    write(*with_rows(_KEEP_BEST, rows))
    # Even if no best changed: learning that would cost a statement of its own.
    levels.forget([result.level_id])


def keep_best(scores: Sequence[Score]) -> None:
    """Store each score unless its player has a better one on that leaderboard."""
    columns = _KEY + _RESULT
    rows = [[getattr(score, column) for column in columns] for score in scores]
    write(*with_rows(_KEEP_BEST, rows))
