"""What a cleared attempt's result shows. One statement reads it all, as the player is waiting."""

from operator import itemgetter
from typing import Any, TypedDict

from django.db.models import Exists, OuterRef, Subquery

from puzzle_runtime.leaderboards.models import Score, Status
from puzzle_runtime.leaderboards.ranking import LeaderboardJson, leaderboard_facts, leaderboard_from
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.offers import Offers
from puzzle_runtime.tiles.results import REWARD_KIND, reward_key
from puzzle_runtime.tiles.runs import level_after
from tilelight.accounts.callers import PlayerFacts
from tilelight.db.json_rows import JsonRows, Row, rows_in
from tilelight.wallet import ledger
from tilelight.wallet.models import Entry, Kind
from works import access
from works.models import Level, WorkStatus, picture_part_url

FINALE_PICTURES = 6


class FinaleJson(TypedDict):
    coverUrls: list[str]


class RewardJson(TypedDict):
    pointsEarned: int
    # Set once the player has cleared every level of the work, on its last or its last missing one.
    finale: FinaleJson | None
    # False once the picture is withdrawn or replaced: then only its own player can watch a game.
    replaysOpen: bool


def read_clear(attempt: Attempt, offers: Offers) -> tuple[LeaderboardJson | None, RewardJson]:
    """It also gives `offers` the next level."""
    is_ranked_clear = attempt.status == Status.CLEARED and not attempt.run.single_level
    row = _read(attempt) if is_ranked_clear else None
    if row is None:
        return None, {"pointsEarned": 0, "finale": None, "replaysOpen": False}
    offers.keep_level_after(attempt, next((Level(**each) for each in rows_in(row["next"])), None))
    levels = sorted(rows_in(row["levels"]), key=itemgetter("position"))
    return leaderboard_from(row), {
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


def _read(attempt: Attempt) -> Row | None:
    return _facts.of(
        attempt.player_id,
        attempt_id=attempt.id,
        work_id=attempt.work_id,
        level_id=attempt.level_id,
        position=attempt.level_position,
        key_digest=ledger.digest(Kind.GRANT, reward_key(attempt.level_id)),
        at_ms=attempt.finished_at_ms,
        picture_id=attempt.picture_id,
        variant=str(attempt.variant),
    )


@PlayerFacts
def _facts(
    player_id: str,
    *,
    attempt_id: str,
    work_id: str,
    level_id: str,
    position: int,
    key_digest: str,
    at_ms: int,
    **board: Any,
) -> dict[str, Subquery]:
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
        **leaderboard_facts(player_id, **board, week=Score.ALL_TIME, unaided=False),
        "points": Subquery(paid.values("amount")),
        "levels": JsonRows(
            levels, "id", "position", "picture_id", cleared_before=Exists(other_clears)
        ),
        "next": JsonRows(level_after(work_id, level_id, position), "id", "work_id", "picture_id"),
    }
