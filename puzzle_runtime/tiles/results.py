"""What a clear earns: its rows on the leaderboards, and light points."""

from typing import Any, TypedDict

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from puzzle_runtime.leaderboards import scores
from puzzle_runtime.leaderboards.models import Review, Status
from puzzle_runtime.leaderboards.results import Result, result_accepted
from puzzle_runtime.tiles.attempts import lock_run, save_attempt
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.signals import score_reviewed
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.wallet.models import Wallet
from tilelight.wallet.services import day_around, granted_between, lock_wallets, pay_each
from works.access import listed_works
from works.models import Work

REWARD = 1
REWARD_KIND = "puzzle_clear_reward"
DAILY_REWARD_CAP = 10


class RewardingWork(TypedDict):
    title: str
    author_id: str
    # To its author, towards the daily cap.
    paid_today: int


def rank_clear(attempt: Attempt, *, now_ms: int) -> RewardingWork | None:
    """Enter a clear's score, and find whether it pays. This does not read the attempt's own row."""
    if attempt.is_held or attempt.run.single_level:
        return None
    scores.enter(result_of(attempt))
    works = _rewarding_work(
        attempt.work_id, attempt.level_id, attempt.player_id, attempt.id, *day_around(now_ms)
    )
    return works[0] if works else None


def accept_clear(
    attempt: Attempt, work: RewardingWork | None, *, player: User, now_ms: int
) -> None:
    """Reward and announce a clear, unless it is held or a race's. Its run is locked."""
    if attempt.is_held or attempt.run.race_id:
        return
    wallet = _pay_first_clear(attempt, work, player, now_ms) if work else None
    result_accepted.send(Attempt, result=result_of(attempt), wallet=wallet)


def result_of(attempt: Attempt) -> Result:
    assert attempt.elapsed_ms is not None
    assert attempt.finished_at_ms is not None
    # A single level uses a level index for its grid and limit, but the player did not climb to it.
    is_on_ladder = not attempt.run.single_level
    return Result(
        game_id=attempt.id,
        player_id=attempt.player_id,
        picture_id=attempt.picture_id,
        level_id=attempt.level_id,
        variant=attempt.variant,
        elapsed_ms=attempt.elapsed_ms,
        finished_at_ms=attempt.finished_at_ms,
        move_count=len(attempt.moves),
        is_ranked=is_on_ladder,
        assisted=bool(attempt.props_used),
        remaining_ms=attempt.clock.remaining_ms,
        run_level=attempt.level_index if is_on_ladder else 0,
        run_works=len(attempt.run.work_ids) if is_on_ladder else 0,
    )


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
    score_reviewed.send(Attempt, attempt=attempt)
    accept_clear(attempt, rank_clear(attempt, now_ms=now_ms), player=run.player, now_ms=now_ms)
    return True


def reward_key(level_id: str) -> str:
    return f"clear:{level_id}"


def _pay_first_clear(
    attempt: Attempt, work: RewardingWork, player: User, now_ms: int
) -> Wallet | None:
    """Returns the player's wallet, which is now locked."""
    keys = {player.id: reward_key(attempt.level_id)}
    # A creator could make any number of guests, so a guest's clear pays the creator nothing.
    # A creator who has reached the cap is left unlocked, or a crowd would queue for that wallet.
    if not player.is_guest and work["paid_today"] < DAILY_REWARD_CAP:
        keys[work["author_id"]] = f"clear:{attempt.level_id}:{player.id}"
    wallets = {str(wallet.player_id): wallet for wallet in lock_wallets(keys)}
    pay_each(
        {wallet: keys[player_id] for player_id, wallet in wallets.items()},
        amount=REWARD,
        asset_kind=REWARD_KIND,
        reason={"work": work["title"]},
        now_ms=now_ms,
        daily_cap=DAILY_REWARD_CAP,
    )
    return wallets.get(player.id)


@prepared
def _rewarding_work(
    work_id: str, level_id: str, player_id: str, attempt_id: str, from_ms: int, until_ms: int
) -> QuerySet[Work, Any]:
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
    paid = granted_between(OuterRef("author_id"), REWARD_KIND, from_ms, until_ms)
    return works.exclude(author_id=player_id).values("title", "author_id", paid_today=paid)
