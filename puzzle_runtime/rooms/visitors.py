"""On a site for members, a room's code still opens that room, and nothing else."""

import re

from django.db.models import Q

from puzzle_runtime.rooms.models import Entry, Member
from tilelight.site.hooks import Visit

_JOINING = re.compile(r"/join(/[^/]+)?|/api/rooms/join")
# A room, or a board of a race. Left out is all that starts something: an invitation, a round,
# a restart, a next level.
_ROOM_OR_GAME = re.compile(
    r"(?:/(?:api/|ws/)?(?:tables|races)|/(?:api/)?rooms|/api/runtime/puzzle/runs|/ws/runs)"
    r"/(?P<id>[\w-]+)"
    r"(?:/(?:moves|clear|deal|trays|start|end|qr\.svg|players/[\w-]+))?"
)
_PICTURE = re.compile(r"/pictures/(?P<id>[\w-]+)/[^/]+")


def opens_own_room(visit: Visit) -> bool:
    if _JOINING.fullmatch(visit.path):
        return True
    if visit.player is None:
        return False
    seats = Member.objects.filter(player=visit.player, is_removed=False)
    if found := _ROOM_OR_GAME.fullmatch(visit.path):
        boards = Entry.objects.filter(game_id=found["id"], member__in=seats)
        return seats.filter(room=found["id"]).exists() or boards.exists()
    if found := _PICTURE.fullmatch(visit.path):
        shown = Q(room__table__picture=found["id"]) | Q(room__rounds__picture=found["id"])
        return seats.filter(shown).exists()
    return False
