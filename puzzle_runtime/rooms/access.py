"""Finding a room. To anyone who is not in it, it is not there."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.classic import seats
from puzzle_runtime.classic.models import Table
from puzzle_runtime.rooms.models import Member, Room, Round
from tilelight.errors import Forbidden, NotFound
from tilelight.web import pushes


def race_group(room_id: str) -> str:
    return f"race.{room_id}"


def live_race_group(room_id: str) -> str:
    return f"race.{room_id}.live"


def members_of(room: Room | str) -> QuerySet[Member]:
    """The longest-seated first."""
    return Member.objects.filter(room=room, is_removed=False).order_by("id")


def no_such_room() -> NotFound:
    return NotFound("room_not_found", _("This room is no longer there."))


def lock_room(room_id: str) -> Room:
    list(Table.objects.select_for_update(no_key=True).filter(id=room_id).values("id"))
    room = Room.objects.select_for_update(no_key=True).filter(id=room_id).first()
    if room is None:
        raise no_such_room()
    return room


def room_of(*, room_id: str, player_id: str, lock: bool = False) -> Room:
    room = lock_room(room_id) if lock else Room.objects.filter(id=room_id).first()
    if room is None or not members_of(room).filter(player_id=player_id).exists():
        raise no_such_room()
    return room


def hosted_room(*, room_id: str, player_id: str, lock: bool = True) -> Room:
    room = room_of(room_id=room_id, player_id=player_id, lock=lock)
    if room.host_id != player_id:
        raise host_only()
    return room


def host_only() -> Forbidden:
    return Forbidden("host_only", _("Only the host can do that."))


def current_round(room: Room | str) -> Round:
    rounds = Round.objects.filter(room=room).select_related("picture__large")
    current = rounds.order_by("-number").first()
    if current is None:
        raise no_such_room()
    if current.picture.is_blocked:
        raise NotFound("room_closed", _("This picture was taken down, so its race is closed."))
    return current


def announce(room: Room) -> None:
    """Tell the room's open pages that something has changed."""
    if room.table_id:
        seats.announce(room.id)
    else:
        pushes.push(live_race_group(room.id), {"type": "race.changed"})
