"""A finished attempt, with all that a page needs to play it back or to race it."""

from typing import TypedDict

from challenges.replays.access import daily_result_of
from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.rules.board import TimedMove
from tilelight.accounts.people import PersonJson, person
from works.credits import CreditsJson, present_credits


class ReplayLevelJson(CreditsJson):
    levelId: str
    levelIndex: int
    title: str
    altText: str
    aspect: str
    gridSize: int
    timeLimitMs: int
    sheetUrl: str
    gutterPx: int
    lookAlikes: list[int]
    initialTiles: list[int]


class ReplayJson(TypedDict):
    attemptId: str
    player: PersonJson
    workId: str
    workTitle: str
    variant: str
    dailyDate: str | None
    level: ReplayLevelJson
    moves: list[TimedMove]
    cleared: bool
    elapsedMs: int
    assisted: bool


def present_replay(attempt: Attempt) -> ReplayJson:
    picture, caption, result = attempt.picture, attempt.shown_caption, daily_result_of(attempt)
    return {
        "attemptId": attempt.id,
        "player": person(attempt.player),
        "workId": attempt.work_id,
        "workTitle": caption.get("workTitle", ""),
        "variant": str(attempt.variant),
        "dailyDate": result.daily_id.isoformat() if result else None,
        "level": {
            "levelId": attempt.level_id,
            "levelIndex": attempt.level_index,
            "title": caption.get("title", ""),
            "altText": caption.get("altText", ""),
            **present_credits(caption),
            "aspect": picture.aspect,
            "gridSize": attempt.grid_size,
            "timeLimitMs": attempt.time_limit_ms,
            "sheetUrl": picture.sheet_url(attempt.grid_size),
            "gutterPx": picture.gutter_px,
            "lookAlikes": picture.look_alikes_at(attempt.grid_size),
            "initialTiles": attempt.initial_tiles,
        },
        "moves": _timed_moves(attempt),
        "cleared": attempt.status == Status.CLEARED,
        "elapsedMs": attempt.clock.elapsed_ms,
        "assisted": bool(attempt.props_used),
    }


def _timed_moves(attempt: Attempt) -> list[TimedMove]:
    """The moves' times come from the page, so they are fitted to the server's clock.

    They never run backwards or past the end, and a clear comes at exactly its ranked time.
    """
    elapsed_ms, at_ms = attempt.clock.elapsed_ms, 0
    moves: list[TimedMove] = []
    for move in attempt.moves:
        at_ms = min(max(at_ms, move["atMs"]), elapsed_ms)
        moves.append({"kind": move["kind"], "from": move["from"], "to": move["to"], "atMs": at_ms})
    if attempt.status == Status.CLEARED:
        moves[-1]["atMs"] = elapsed_ms
    return moves
