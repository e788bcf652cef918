"""What a clear earns: its rows on the leaderboards, and light points."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Exists, QuerySet

from puzzle_runtime.leaderboards import levels as level_boards
from puzzle_runtime.leaderboards.ranking import week_of
from puzzle_runtime.tiles.attempts import lock_run, save_attempt
from puzzle_runtime.tiles.models import Attempt, Review, Score, Status
from puzzle_runtime.tiles.signals import score_reviewed
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.db.statements import execute_with_rows
from tilelight.wallet.services import lock_wallets, pay
from works.access import listed_works
from works.models import Work

REWARD = 1
REWARD_KIND = "puzzle_clear_reward"
DAILY_REWARD_CAP = 10

_BOARD_AND_PLAYER = ["player_id", "picture_id", "grid_size", "week", "unaided_only"]
_RESULT = ["attempt_id", "elapsed_ms", "move_count", "cleared_at_ms", "assisted"]
# One statement, so that two clears by one player cannot overwrite the better with the worse.
_KEEP_BEST = f"""
    INSERT INTO puzzle_runtime_score AS kept ({", ".join(_BOARD_AND_PLAYER + _RESULT)})
    VALUES {{rows}}
    ON CONFLICT ({", ".join(_BOARD_AND_PLAYER)})
    DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in _RESULT)}
    WHERE (excluded.elapsed_ms, excluded.move_count, excluded.cleared_at_ms)
        < (kept.elapsed_ms, kept.move_count, kept.cleared_at_ms)
    RETURNING 1
"""


def rank_clear(attempt: Attempt, *, player: User, now_ms: int) -> None:
    if attempt.is_held or attempt.run.single_level:
        return
    assert attempt.elapsed_ms is not None
    assert attempt.finished_at_ms is not None
    assisted = bool(attempt.props_used)
    is_a_best = keep_best(
        [
            Score(
                player_id=attempt.player_id,
                picture_id=attempt.picture_id,
                grid_size=attempt.grid_size,
                week=week,
                unaided_only=unaided_only,
                attempt_id=attempt.id,
                elapsed_ms=attempt.elapsed_ms,
                move_count=len(attempt.moves),
                cleared_at_ms=attempt.finished_at_ms,
                assisted=assisted,
            )
            for week in (Score.ALL_TIME, week_of(attempt.finished_at_ms))
            for unaided_only in ([False] if assisted else [False, True])
        ]
    )
    if is_a_best:
        level_boards.forget([attempt.level_id])
    _pay_first_clear(attempt, player, now_ms)


def keep_best(scores: Sequence[Score]) -> bool:
    """Store each score unless its player has a better one on that leaderboard. True if any was."""
    columns = _BOARD_AND_PLAYER + _RESULT
    rows = [[getattr(score, column) for column in columns] for score in scores]
    return bool(execute_with_rows(_KEEP_BEST, rows))


@transaction.atomic
def review_score(*, attempt: Attempt, approve: bool, now_ms: int) -> bool:
    """Rank a held clear, or keep it off for good. False if that was already decided."""
    run = lock_run(run_id=attempt.run_id, player_id=attempt.player_id)
    attempt = Attempt.objects.get(id=attempt.id)
    verdict = Review.APPROVED if approve else Review.REJECTED
    if not attempt.is_held or attempt.review == verdict:
        return False
    attempt.run, attempt.review = run, verdict
    save_attempt(attempt, ["review"])
    rank_clear(attempt, player=run.player, now_ms=now_ms)
    score_reviewed.send(Attempt, attempt=attempt)
    return True


def _pay_first_clear(attempt: Attempt, player: User, now_ms: int) -> None:
    works = _rewarding_work(attempt.work_id, attempt.level_id, player.id, attempt.id)
    if not works:
        return
    [work] = works
    keys = {player.id: f"clear:{attempt.level_id}"}
    # Guests are free to make, so a creator could farm them.
    if not player.is_guest:
        keys[work.author_id] = f"clear:{attempt.level_id}:{player.id}"
    for wallet in lock_wallets(keys):
        assert wallet.player_id
        pay(
            wallet,
            amount=REWARD,
            asset_kind=REWARD_KIND,
            reason={"work": work.title},
            key=keys[wallet.player_id],
            now_ms=now_ms,
            daily_cap=DAILY_REWARD_CAP,
        )


@prepared
def _rewarding_work(work_id: str, level_id: str, player_id: str, attempt_id: str) -> QuerySet[Work]:
    """The work, if it is listed and another player's, and this is a first clear of the level."""
    other_clears = Attempt.objects.filter(
        player_id=player_id,
        work_id=work_id,
        level_id=level_id,
        status=Status.CLEARED,
        review__in=["", Review.APPROVED],
        run__single_level=False,
    ).exclude(id=attempt_id)
    works = listed_works().filter(~Exists(other_clears), id=work_id)
    return works.exclude(author_id=player_id).only("title", "author")
