"""A day as the API and the pages show it. Nothing here names its picture, work or shuffle."""

from datetime import date
from typing import Literal, TypedDict, cast

from challenges.daily import boards, results, rules, standings, wording
from challenges.daily.days import day_at, resets_at_ms
from challenges.daily.rules import GoalType, TierName
from challenges.daily.standings import RowJson
from challenges.models import Daily, DailyResult, State
from tilelight.accounts.models import User

BoardStatus = Literal["open", "closed", "removed", "none"]
StateName = Literal["playing", "ranked", "held", "rejected", "interrupted"]


class MeJson(TypedDict):
    runId: str
    state: StateName
    completion: float
    score: int | None
    claimable: bool
    claimed: bool
    row: RowJson | None
    shareText: str | None


class WaitingJson(TypedDict):
    date: str
    reward: int


class DailyJson(TypedDict):
    date: str
    type: GoalType
    tier: TierName
    goal: str
    gridSize: int
    timeLimitMs: int
    reward: int
    status: BoardStatus
    replaced: bool
    resetsAtMs: int
    serverNowMs: int
    leaderboard: list[RowJson]
    me: MeJson | None
    revealed: bool
    canPractise: bool
    streak: int
    bestScore: int | None
    unclaimed: list[WaitingJson]


def present_daily(day: date, viewer: User | None, now_ms: int) -> DailyJson:
    daily = boards.daily_on(day, now_ms)
    result = results.result_of(viewer.id if viewer else None, day, now_ms)
    challenge, rung = rules.challenge_of(day), boards.rung_of(day)
    record = standings.record_of(viewer.id, day_at(now_ms)) if viewer else standings.Record(0, None)
    return {
        "date": day.isoformat(),
        "type": challenge.type,
        "tier": challenge.tier.name,
        "goal": wording.words_for(day)["goal"],
        "gridSize": rung.grid_size,
        "timeLimitMs": rung.time_limit_ms,
        "reward": challenge.tier.reward,
        "status": _status(daily, now_ms),
        "replaced": bool(daily and daily.replaced),
        "resetsAtMs": resets_at_ms(day),
        "serverNowMs": now_ms,
        "leaderboard": standings.top_rows(day),
        "me": _me(result, now_ms) if result else None,
        "revealed": boards.is_revealed(day, result, now_ms),
        "canPractise": bool(daily and boards.practice_level(daily, result, now_ms)),
        "streak": record.streak,
        "bestScore": record.best_score,
        "unclaimed": _waiting(viewer) if viewer else [],
    }


def _status(daily: Daily | None, now_ms: int) -> BoardStatus:
    if daily is None:
        return "none"
    if daily.date != day_at(now_ms):
        return "closed"
    return "open" if boards.level_of(daily) else "removed"


def _me(result: DailyResult, now_ms: int) -> MeJson:
    day, completion = result.daily_id, result.completion
    if result.state == State.PLAYING:
        so_far = results.play_of(result.attempt, now_ms)
        completion = float(rules.completion(rules.challenge_of(day).type, so_far))
    row = standings.own_row(result)
    return {
        "runId": result.attempt.run_id,
        "state": cast("StateName", result.state),
        "completion": completion,
        "score": result.score if result.is_over else None,
        "claimable": result.earned and not result.claimed,
        "claimed": result.claimed,
        "row": row,
        "shareText": row and wording.share_text(day, completion=completion, score=result.score),
    }


def _waiting(player: User) -> list[WaitingJson]:
    days = results.unclaimed(player.id).order_by("-daily").values_list("daily", flat=True)
    return [
        {"date": day.isoformat(), "reward": rules.challenge_of(day).tier.reward} for day in days
    ]
