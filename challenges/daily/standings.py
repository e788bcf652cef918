"""A day's leaderboard, and a player's record over all days."""

from datetime import date, timedelta
from typing import NamedTuple, TypedDict

from django.db.models import Q, QuerySet

from challenges.daily.rules import streak_until
from challenges.models import DailyResult, State
from puzzle_runtime.leaderboards.ranking import TOP
from tilelight.accounts.people import PersonJson, person


class RowJson(TypedDict):
    rank: int
    attemptId: str
    player: PersonJson
    score: int
    completion: float
    elapsedMs: int | None
    moveCount: int
    assisted: bool


class Record(NamedTuple):
    streak: int
    best_score: int | None


def top_rows(day: date) -> list[RowJson]:
    """Ties go to the earlier finish."""
    top = (
        _ranked(day).select_related("player", "attempt").order_by("-score", "finished_at_ms", "id")
    )
    return [_row(result, rank) for rank, result in enumerate(top[:TOP], start=1)]


def own_row(result: DailyResult) -> RowJson | None:
    if result.state != State.RANKED:
        return None
    ahead = (
        Q(score__gt=result.score)
        | Q(score=result.score, finished_at_ms__lt=result.finished_at_ms)
        | Q(score=result.score, finished_at_ms=result.finished_at_ms, id__lt=result.id)
    )
    return _row(result, _ranked(result.daily_id).filter(ahead).count() + 1)


def counted_results(player_id: str) -> QuerySet[DailyResult]:
    """The days that count as played. A takedown does not break a streak."""
    return DailyResult.objects.filter(
        player_id=player_id, state__in=[State.RANKED, State.INTERRUPTED]
    )


def record_of(player_id: str, today: date) -> Record:
    """A streak stays alive until a whole day has passed unplayed."""
    scores = dict(counted_results(player_id).values_list("daily", "score"))
    streak = streak_until(today, scores) or streak_until(today - timedelta(1), scores)
    return Record(streak, max(scores.values(), default=0) or None)


def _ranked(day: date) -> QuerySet[DailyResult]:
    return DailyResult.objects.filter(daily=day, state=State.RANKED)


def _row(result: DailyResult, rank: int) -> RowJson:
    attempt = result.attempt
    return {
        "rank": rank,
        "attemptId": attempt.id,
        "player": person(result.player),
        "score": result.score,
        "completion": result.completion,
        "elapsedMs": attempt.elapsed_ms,
        "moveCount": len(attempt.moves),
        "assisted": bool(attempt.props_used),
    }
