"""A solved game, as everything outside its puzzle sees it."""

from dataclasses import dataclass

from django.dispatch import Signal

from puzzle_runtime.leaderboards.variants import Variant


@dataclass(frozen=True)
class Result:
    game_id: str
    player_id: str
    picture_id: str
    level_id: str
    variant: Variant
    elapsed_ms: int
    finished_at_ms: int
    move_count: int
    is_ranked: bool
    assisted: bool = False
    # None without a time limit.
    remaining_ms: int | None = None
    # How far the player's run has come, in levels and in works. 0 outside a run on the ladder.
    run_level: int = 0
    run_works: int = 0


# result: a game was solved and counts. Sent once, in the puzzle's transaction. For a result that
# was held for review, that is when it is approved.
# wallet, optional: the player's, if the sender has locked it.
result_accepted = Signal()
