"""A player's day: starting it, scoring it and claiming its reward.

Locks are taken in the order run, result, wallet.
"""

from datetime import date

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Exists, QuerySet
from django.utils.translation import gettext as _

from challenges.daily import rules
from challenges.daily.boards import level_of, todays_daily
from challenges.daily.days import attempts_end_ms, day_at
from challenges.models import Daily, DailyResult, State
from puzzle_runtime.leaderboards.models import Review, Status
from puzzle_runtime.tiles.attempts import read_attempt
from puzzle_runtime.tiles.models import Attempt, FailReason, Run
from puzzle_runtime.tiles.runs import start_single_level
from tilelight.accounts.models import User
from tilelight.db.json_rows import JsonRows, Row
from tilelight.errors import WrongState
from tilelight.site.hooks import Unfinished
from tilelight.wallet.services import balance_of, grant
from works.models import Level

REWARD_KIND = "daily_reward"


def result_of(player_id: str | None, day: date, now_ms: int) -> DailyResult | None:
    """The player's result for a day, with its attempt settled."""
    if player_id is None:
        return None
    results = DailyResult.objects.filter(player_id=player_id, daily=day).select_related("attempt")
    result = results.first()
    if result is None or result.state != State.PLAYING:
        return result
    attempt = read_attempt(run_id=result.attempt.run_id, player_id=player_id, now_ms=now_ms)
    return result if attempt.is_playing else results.first()


def unclaimed(player_id: str) -> QuerySet[DailyResult]:
    """Rewards never expire."""
    return DailyResult.objects.filter(player_id=player_id, earned=True, claimed=False)


def has_unclaimed(player_id: str) -> Exists:
    return Exists(unclaimed(player_id))


def under_way(player_id: str, now_ms: int) -> JsonRows:
    playing = DailyResult.objects.filter(player_id=player_id, state=State.PLAYING)
    in_time = playing.filter(attempt__deadline_ms__gt=now_ms)
    return JsonRows(in_time, "attempt__run", "attempt__changed_at_ms")


def continue_entries(rows: list[Row]) -> list[Unfinished]:
    """They have no cover: it would show the picture while the daily's clock is paused."""
    return [
        Unfinished(
            url=f"/play/{row['attempt__run']}",
            title=_("Daily beacon"),
            detail="",
            changed_at_ms=row["attempt__changed_at_ms"],
            icon="daily",
        )
        for row in rows
    ]


def start_daily(*, player: User, now_ms: int) -> Attempt:
    """Open today's run, or find it again. Only a takedown earns a player a second one."""
    day = day_at(now_ms)
    result = result_of(player.id, day, now_ms)
    if result is None or result.state == State.INTERRUPTED:
        daily = todays_daily(now_ms)
        if daily is None:
            raise WrongState("no_daily", _("There is no public work to draw a picture from yet."))
        level = level_of(daily)
        if level is None:
            raise WrongState(
                "daily_removed",
                _("Today's picture is no longer available, and there is no other to replace it."),
            )
        try:
            return _deal(player, daily, level, now_ms)
        except IntegrityError:  # Another request of this player's came first.
            result = DailyResult.objects.get(player=player, daily=day)
    return read_attempt(run_id=result.attempt.run_id, player_id=player.id, now_ms=now_ms)


@transaction.atomic
def _deal(player: User, daily: Daily, level: Level, now_ms: int) -> Attempt:
    attempt = start_single_level(
        player=player,
        level=level,
        level_index=rules.challenge_of(daily.date).tier.level_index,
        tiles=daily.tiles,
        ends_by_ms=attempts_end_ms(daily.date),
        now_ms=now_ms,
    )
    interrupted = daily.results.filter(player=player, state=State.INTERRUPTED)
    if not interrupted.update(attempt=attempt, state=State.PLAYING):
        daily.results.create(player=player, attempt=attempt)
    return attempt


def play_of(attempt: Attempt, now_ms: int) -> rules.Play:
    clock = attempt.clock.at(now_ms) if attempt.is_playing else attempt.clock
    moves = attempt.moves
    if attempt.status == Status.FAILED and settings.MIN_MOVE_MS:
        # A failed attempt is never reviewed, so only moves at a human pace count.
        moves = moves[: (clock.elapsed_ms + clock.frozen_ms) // settings.MIN_MOVE_MS]
    return rules.Play(
        initial_tiles=attempt.initial_tiles,
        moves=moves,
        elapsed_ms=clock.elapsed_ms,
        time_limit_ms=attempt.time_limit_ms,
        assisted=bool(attempt.props_used),
        cleared=attempt.status == Status.CLEARED,
    )


def score_attempt(attempt: Attempt) -> DailyResult | None:
    """Record a finished or reviewed attempt, if it is a daily's. Its run is locked."""
    result = DailyResult.objects.select_for_update(no_key=True).filter(attempt=attempt).first()
    if result is None:
        return None
    assert attempt.finished_at_ms is not None
    result.finished_at_ms = attempt.finished_at_ms
    if attempt.fail_reason == FailReason.REMOVED:
        # The reward is given: the player might have met the goal, and the day may be nearly over.
        result.state, result.earned = State.INTERRUPTED, True
    else:
        challenge, play = (
            rules.challenge_of(result.daily_id),
            play_of(attempt, result.finished_at_ms),
        )
        completion = rules.completion(challenge.type, play)
        result.completion = float(completion)
        result.score = rules.score(challenge.tier, completion, play)
        result.state = _state_after(attempt)
        result.earned |= completion == 1 and result.state == State.RANKED
    result.save()
    return result


def _state_after(attempt: Attempt) -> State:
    if attempt.review == Review.REJECTED:
        return State.REJECTED
    return State.HELD if attempt.is_held else State.RANKED


def claim_reward(*, player: User, day: date, now_ms: int) -> int:
    """Pay a day's reward, once. Returns the new balance."""
    result = result_of(player.id, day, now_ms)
    if result is None or not result.earned:
        if result and result.state == State.HELD:
            raise WrongState("score_held", _("Your clear is waiting for a review."))
        raise WrongState("nothing_to_claim", _("Meet the day's goal to earn its reward."))
    with transaction.atomic():
        if not unclaimed(player.id).filter(daily=day).update(claimed=True):
            raise WrongState("already_claimed", _("You have claimed this reward already."))
        grant(
            player_id=player.id,
            amount=rules.challenge_of(day).tier.reward,
            asset_kind=REWARD_KIND,
            reason={"date": day.isoformat()},
            key=f"daily:{day}",
            now_ms=now_ms,
        )
        return balance_of(player.id)


def merge_results(*, guest: User, account: User) -> None:
    """Bring the guest's days along. Where both played a day, the guest's run is dropped."""
    both_played = DailyResult.objects.filter(player=account).values("daily")
    second_attempts = DailyResult.objects.filter(player=guest, daily__in=both_played)
    Run.objects.filter(id__in=list(second_attempts.values_list("attempt__run", flat=True))).delete()
    DailyResult.objects.filter(player=guest).update(player=account)
