"""What a cleared attempt's result celebrates."""

from operator import itemgetter
from typing import Any, TypedDict

from django.db.models import Exists, OuterRef, Subquery

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.results import REWARD_KIND, reward_key
from tilelight.db.json_rows import JsonRows, Row, rows_in
from tilelight.wallet import ledger
from tilelight.wallet.models import Entry, Kind
from works import access
from works.models import WorkStatus, picture_part_url

FINALE_PICTURES = 6


class FinaleJson(TypedDict):
    coverUrls: list[str]


class RewardJson(TypedDict):
    pointsEarned: int
    # Set once the player has cleared every level of the work, on its last or its last missing one.
    finale: FinaleJson | None
    # False once the picture is withdrawn or replaced: then only its own player can watch a game.
    replaysOpen: bool


NO_REWARD: RewardJson = {"pointsEarned": 0, "finale": None, "replaysOpen": False}


def reward_arguments(attempt: Attempt) -> dict[str, Any]:
    return {
        "attempt_id": attempt.id,
        "work_id": attempt.work_id,
        "key_digest": ledger.digest(Kind.GRANT, reward_key(attempt.level_id)),
        "at_ms": attempt.finished_at_ms,
    }


def reward_facts(
    player_id: str, attempt_id: str, work_id: str, key_digest: str, at_ms: int
) -> dict[str, Subquery]:
    """With `reward_arguments`. Pass the row to `reward_from`."""
    # A level pays once, so the entry is this clear's only if it was made at the same moment.
    paid = Entry.objects.filter(
        wallet__player_id=player_id,
        asset_kind=REWARD_KIND,
        key_digest=key_digest,
        created_at_ms=at_ms,
    )
    other_clears = Attempt.objects.filter(
        player_id=player_id, work_id=work_id, level_id=OuterRef("id"), status=Status.CLEARED
    ).exclude(id=attempt_id)
    levels = access.ready_levels(work_id).filter(work__status=WorkStatus.PUBLISHED)
    return {
        "points": Subquery(paid.values("amount")),
        "levels": JsonRows(
            levels, "id", "position", "picture_id", cleared_before=Exists(other_clears)
        ),
    }


def reward_from(row: Row, attempt: Attempt) -> RewardJson:
    levels = sorted(rows_in(row["levels"]), key=itemgetter("position"))
    return {
        "pointsEarned": row["points"] or 0,
        "finale": _finale(attempt, levels),
        "replaysOpen": any(level["picture_id"] == attempt.picture_id for level in levels),
    }


def _finale(attempt: Attempt, levels: list[Row]) -> FinaleJson | None:
    missing = [level["id"] for level in levels if not level["cleared_before"]]
    is_last = bool(levels) and levels[-1]["id"] == attempt.level_id
    if missing != [attempt.level_id] and (missing or not is_last):
        return None
    shown = levels[:FINALE_PICTURES]
    return {"coverUrls": [picture_part_url(level["picture_id"], "cover") for level in shown]}
