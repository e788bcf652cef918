"""Following and blocking other players."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from community.follows.models import Block, Follow
from tilelight.accounts.models import User
from tilelight.errors import Forbidden, NotFound, Refused

MAX_RELATIONS = 2000


def followed_by(player_id: str) -> QuerySet[Follow, Any]:
    """The ids, for use as a subquery."""
    return Follow.objects.filter(player_id=player_id).values("other")


def blocked_by(player_id: str) -> QuerySet[Block, Any]:
    """The ids, for use as a subquery."""
    return Block.objects.filter(player_id=player_id).values("other")


def check_not_blocked(player: User, *, by: Collection[str]) -> None:
    if Block.objects.filter(player_id__in=by, other=player).exists():
        raise Forbidden("blocked", _("This player does not take follows or comments from you."))


@transaction.atomic
def follow(*, player: User, other_id: str, now_ms: int) -> None:
    """Also lifts the player's own block of the other."""
    _lock_pair(player, other_id)
    check_not_blocked(player, by=[other_id])
    _relate(Follow, player, other_id, now_ms)
    unblock(player=player, other_id=other_id)


def unfollow(*, player: User, other_id: str) -> None:
    Follow.objects.filter(player=player, other_id=other_id).delete()


@transaction.atomic
def block(*, player: User, other_id: str, now_ms: int) -> None:
    _lock_pair(player, other_id)
    _relate(Block, player, other_id, now_ms)
    either_way = Q(player=player, other_id=other_id) | Q(player_id=other_id, other=player)
    Follow.objects.filter(either_way).delete()


def unblock(*, player: User, other_id: str) -> None:
    Block.objects.filter(player=player, other_id=other_id).delete()


def _lock_pair(player: User, other_id: str) -> None:
    """Under these locks a follow cannot slip past a block that is made at the same time."""
    if other_id == player.id:
        raise Refused("own_account", _("That is your own account."))
    both = User.objects.select_for_update(no_key=True).filter(id__in=[player.id, other_id])
    found = {user.id: user for user in both.order_by("id")}
    other = found.get(other_id)
    if other is None or other.is_guest or not other.is_active:
        raise NotFound("player_not_found", _("This account no longer exists."))


def _relate(model: type[Follow | Block], player: User, other_id: str, now_ms: int) -> None:
    if model.objects.filter(player=player).exclude(other_id=other_id).count() >= MAX_RELATIONS:
        message = _("This list is full, at %(most)d. Remove some first.")
        raise Refused("too_many_players", message % {"most": MAX_RELATIONS})
    model.objects.get_or_create(
        player=player, other_id=other_id, defaults={"created_at_ms": now_ms}
    )
