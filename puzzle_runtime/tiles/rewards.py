"""What a cleared attempt's result celebrates."""

from typing import Any, TypedDict

from django.db.models import Exists, OuterRef, QuerySet

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.results import REWARD_KIND, reward_key
from tilelight.db.prepared import prepared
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


def reward_of(attempt: Attempt) -> RewardJson:
    if attempt.status != Status.CLEARED or attempt.run.single_level:
        return {"pointsEarned": 0, "finale": None, "replaysOpen": False}
    key = ledger.digest(Kind.GRANT, reward_key(attempt.level_id))
    paid = _paid(attempt.player_id, key, attempt.finished_at_ms or 0)
    levels = _levels(attempt.work_id, attempt.player_id, attempt.id)
    return {
        "pointsEarned": sum(entry["amount"] for entry in paid),
        "finale": _finale(attempt, levels),
        "replaysOpen": any(level["picture_id"] == attempt.picture_id for level in levels),
    }


def _finale(attempt: Attempt, levels: list[dict[str, Any]]) -> FinaleJson | None:
    missing = [level["id"] for level in levels if not level["cleared_before"]]
    is_last = bool(levels) and levels[-1]["id"] == attempt.level_id
    if missing != [attempt.level_id] and (missing or not is_last):
        return None
    shown = levels[:FINALE_PICTURES]
    return {"coverUrls": [picture_part_url(level["picture_id"], "cover") for level in shown]}


@prepared
def _paid(player_id: str, key_digest: str, at_ms: int) -> QuerySet[Entry, Any]:
    """A level pays once, so the entry is this clear's only if it was made at the same moment."""
    entries = Entry.objects.filter(wallet__player_id=player_id, asset_kind=REWARD_KIND)
    return entries.filter(key_digest=key_digest, created_at_ms=at_ms).values("amount")


@prepared
def _levels(work_id: str, player_id: str, attempt_id: str) -> QuerySet[Any, Any]:
    other_clears = Attempt.objects.filter(
        player_id=player_id, work_id=work_id, level_id=OuterRef("id"), status=Status.CLEARED
    ).exclude(id=attempt_id)
    levels = access.ready_levels(work_id).filter(work__status=WorkStatus.PUBLISHED)
    return levels.values("id", "picture_id", cleared_before=Exists(other_clears))
