"""A level's leaderboard. For a published level, the top 20 come from the cache."""

from collections.abc import Iterable

from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.ranking import Board, EntryJson, top_of
from puzzle_runtime.tiles.rules import ladder
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.errors import NotFound
from tilelight.ids import ID_LENGTH
from works.access import may_see
from works.models import Level, WorkStatus

# Changes call `forget`. This bounds the damage when one races with a read, or Redis is away.
REMEMBER_S = 5


def board_and_top(
    *, viewer: User | None, level_id: str, grid_size: int | None, week: int, unaided: bool
) -> tuple[Board, list[EntryJson]]:
    # A level holds the filters last asked for, so that one key is all there is to forget.
    filters, key = (grid_size, week, unaided), _key(level_id)
    remembered = cache.get(key)
    if remembered and remembered[0] == filters:
        return remembered[1], remembered[2]
    level = next(iter(_level(level_id)), None)
    if level is None or not may_see(viewer, level.work):
        raise NotFound("level_not_found", _("This level is no longer there."))
    grid_size = grid_size or ladder.rung(level.position).grid_size
    board = Board(level.picture_id, grid_size, week, unaided)
    top = top_of(board)
    if level.work.status == WorkStatus.PUBLISHED:
        cache.set(key, (filters, board, top), REMEMBER_S)
    return board, top


def forget(level_ids: Iterable[str]) -> None:
    """Now for this transaction's own reads, and on commit for what others cached meanwhile."""
    if keys := [_key(level_id) for level_id in level_ids]:
        cache.delete_many(keys)
        transaction.on_commit(lambda: cache.delete_many(keys))


def _key(level_id: str) -> str:
    # An address may hold any length of text, but no id is this long.
    return f"leaderboard:{level_id[: ID_LENGTH + 1]}"


@prepared
def _level(level_id: str) -> QuerySet[Level]:
    levels = Level.objects.select_related("work").filter(id=level_id)
    return levels.only("position", "picture", "work__status", "work__author")
