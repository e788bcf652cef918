"""A level's leaderboard. For a published level, the top 20 come from the cache."""

from collections.abc import Iterable

from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.puzzles import main_puzzle
from puzzle_runtime.leaderboards.ranking import EntryJson, Leaderboard, top_of
from puzzle_runtime.leaderboards.variants import Variant
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.errors import NotFound
from tilelight.ids import ID_LENGTH
from works.access import may_see
from works.models import Level, WorkStatus

# Changes call `forget`. The expiry covers a change that races with a read, and Redis outages.
REMEMBER_S = 5


def leaderboard_and_top(
    *, viewer: User | None, level_id: str, variant: Variant | None, week: int, unaided: bool
) -> tuple[Leaderboard, list[EntryJson]]:
    # Only the filters last asked for are cached, so `forget` deletes one key for each level.
    filters, key = (variant, week, unaided), _key(level_id)
    remembered = cache.get(key)
    if remembered and remembered[0] == filters:
        return remembered[1], remembered[2]
    level = next(iter(_level(level_id)), None)
    if level is None or not may_see(viewer, level.work):
        raise NotFound("level_not_found", _("This level is no longer there."))
    variant = variant or main_puzzle().usual_variant(level)
    leaderboard = Leaderboard(level.picture_id, str(variant), week, unaided)
    top = top_of(leaderboard)
    if level.work.status == WorkStatus.PUBLISHED:
        cache.set(key, (filters, leaderboard, top), REMEMBER_S)
    return leaderboard, top


def forget(level_ids: Iterable[str]) -> None:
    """Now for this transaction's own reads, and on commit for what others cached meanwhile."""
    if keys := [_key(level_id) for level_id in level_ids]:
        cache.delete_many(keys)
        transaction.on_commit(lambda: cache.delete_many(keys))


def _key(level_id: str) -> str:
    # The id comes from a URL and may be any length. Cut like this, a wrong one stays wrong.
    return f"leaderboard:{level_id[: ID_LENGTH + 1]}"


@prepared
def _level(level_id: str) -> QuerySet[Level]:
    levels = Level.objects.select_related("work").filter(id=level_id)
    return levels.only("position", "picture", "work__status", "work__author")
