"""A run as its player's page sees it."""

from typing import Literal, TypedDict, cast

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.leaderboards.ranking import LeaderboardJson
from puzzle_runtime.tiles.clears import RewardJson, read_clear
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.offers import Offers
from puzzle_runtime.tiles.rules.board import TimedMove
from puzzle_runtime.tiles.runs import rung_at
from works.credits import CreditsJson, present_credits
from works.models import sheet_url
from works.similar.ranking import SimilarCard

StatusName = Literal["playing", "cleared", "failed"]


class CurrentLevelJson(CreditsJson):
    levelId: str
    attemptId: str
    title: str
    altText: str
    gridSize: int
    status: StatusName
    failReason: str | None
    held: bool
    aspect: str
    pictureUrl: str
    sheetUrl: str
    gutterPx: int
    lookAlikes: list[int]
    initialTiles: list[int]
    moves: list[TimedMove]
    propsUsed: list[str]
    previewOpen: bool
    startedAtMs: int
    timeLimitMs: int
    remainingMs: int
    pausedAccumulatedMs: int
    pauseStartedAtMs: int | None
    freezeUntilMs: int | None
    freezeLeftMs: int
    frozenAccumulatedMs: int
    elapsedMs: int | None


class HandoffJson(TypedDict):
    nextLevelMode: Literal["sameWork", "similarWorks", "none"]
    nextLevelIndex: int | None
    nextLevelWorkId: str | None
    nextLevelId: str | None
    nextSheetUrl: str | None
    recommendedNextWorks: list[SimilarCard]


class RunJson(HandoffJson, RewardJson):
    runId: str
    version: int
    serverNowMs: int
    workId: str
    workTitle: str
    clientId: str | None
    singleLevel: bool
    currentLevelIndex: int
    currentLevel: CurrentLevelJson
    leaderboard: LeaderboardJson | None


def snapshot(attempt: Attempt, now_ms: int, offers: Offers | None = None) -> RunJson:
    """`attempt` is its run's current one, already settled."""
    run, offers = attempt.run, offers or Offers()
    leaderboard, reward = read_clear(attempt, offers)
    return {
        "runId": run.id,
        "version": run.version,
        "serverNowMs": now_ms,
        "workId": attempt.work_id,
        "workTitle": attempt.shown_caption.get("workTitle", ""),
        "clientId": run.client_id or None,
        "singleLevel": run.single_level,
        "currentLevelIndex": attempt.level_index,
        "currentLevel": _current_level(attempt, now_ms),
        "leaderboard": leaderboard,
        **_handoff(attempt, offers),
        **reward,
    }


def _current_level(attempt: Attempt, now_ms: int) -> CurrentLevelJson:
    picture, playing = attempt.picture, attempt.is_playing
    clock = attempt.clock.at(now_ms) if playing else attempt.clock
    freeze_left_ms = clock.freeze_left_ms if playing else 0
    is_freeze_running = freeze_left_ms > 0 and not clock.is_paused
    return {
        "levelId": attempt.level_id,
        "attemptId": attempt.id,
        "title": attempt.shown_caption.get("title", ""),
        "altText": attempt.shown_caption.get("altText", ""),
        **present_credits(attempt.caption),
        "gridSize": attempt.grid_size,
        "status": cast("StatusName", attempt.status),
        "failReason": attempt.fail_reason or None,
        "held": attempt.is_held,
        "aspect": picture.aspect,
        "pictureUrl": picture.picture_url,
        "sheetUrl": picture.sheet_url(attempt.grid_size),
        "gutterPx": picture.gutter_px,
        "lookAlikes": picture.look_alikes_at(attempt.grid_size),
        "initialTiles": attempt.initial_tiles,
        "moves": attempt.moves,
        "propsUsed": attempt.props_used,
        "previewOpen": attempt.preview_open,
        "startedAtMs": clock.started_at_ms,
        "timeLimitMs": clock.time_limit_ms,
        "remainingMs": 0 if attempt.status == Status.FAILED else clock.remaining_ms,
        "pausedAccumulatedMs": clock.paused_ms,
        "pauseStartedAtMs": clock.pause_started_at_ms if playing else None,
        "freezeUntilMs": now_ms + freeze_left_ms if is_freeze_running else None,
        "freezeLeftMs": freeze_left_ms,
        "frozenAccumulatedMs": clock.frozen_ms,
        "elapsedMs": attempt.elapsed_ms,
    }


def _handoff(attempt: Attempt, offers: Offers) -> HandoffJson:
    handoff: HandoffJson = {
        "nextLevelMode": "none",
        "nextLevelIndex": None,
        "nextLevelWorkId": None,
        "nextLevelId": None,
        "nextSheetUrl": None,
        "recommendedNextWorks": [],
    }
    if attempt.run.single_level:
        return handoff
    next_index = attempt.level_index + 1
    # Given during play too, so that the page can load the next sheet ahead.
    if level := offers.level_after(attempt):
        return handoff | {
            "nextLevelMode": "sameWork",
            "nextLevelIndex": next_index,
            "nextLevelWorkId": level.work_id,
            "nextLevelId": level.id,
            "nextSheetUrl": sheet_url(level.picture_id, rung_at(next_index).grid_size),
        }
    if not attempt.is_playing and (cards := offers.works_after(attempt)):
        return handoff | {
            "nextLevelMode": "similarWorks",
            "nextLevelIndex": next_index,
            "nextLevelWorkId": cards[0]["workId"],
            "recommendedNextWorks": cards,
        }
    return handoff
