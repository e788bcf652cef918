"""Who sits at a shared table. The caller holds the table's lock."""

from django.db.models import prefetch_related_objects

from puzzle_runtime.classic.access import table_group
from puzzle_runtime.classic.hub import encode
from puzzle_runtime.classic.models import Seat, Table
from puzzle_runtime.classic.presenters import present_seats
from tilelight.web import pushes


def seat(table_id: str, player_id: str, name: str) -> None:
    """Give a player a seat, or their seat another name."""
    Seat.objects.update_or_create(table_id=table_id, player_id=player_id, defaults={"name": name})


def unseat(table_id: str, player_id: str) -> None:
    Seat.objects.filter(table_id=table_id, player_id=player_id).delete()
    pushes.push(table_group(table_id), {"type": "access.changed", "playerId": player_id})


def announce(table_id: str) -> None:
    """Tell the open pages who sits there now, and what they may do."""
    table = Table.objects.get(id=table_id)
    prefetch_related_objects([table], "seats__player")
    message = {
        "type": "seats",
        "players": present_seats(table),
        "hostId": table.player_id,
        "onlyHostTidies": table.only_host_tidies,
    }
    pushes.push(table_group(table_id), {"type": "seats.changed", "text": encode(message)})
