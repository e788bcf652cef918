"""Finding a table. To anyone without a seat, it is not there."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.classic.models import Table
from tilelight import timesource
from tilelight.db.prepared import prepared
from tilelight.errors import NotFound


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def live_group(table_id: str) -> str:
    """For what is pushed often. Each process has one listener: see `hub.py`."""
    return f"table.{table_id}.live"


def own_tables(player_id: str) -> QuerySet[Table]:
    """What My puzzles lists. A race lists its tables itself."""
    return tables_of(player_id).filter(race_id="")


def tables_of(player_id: str) -> QuerySet[Table]:
    """Without the tables that a takedown has closed. Those open again if the work is restored."""
    return _seated(player_id).filter(picture__is_blocked=False)


def seated_table(*, table_id: str, player_id: str, lock: bool = False) -> Table:
    table = next(iter((_locked_table if lock else _table)(table_id, player_id)), None)
    # A race deals its tables during the countdown.
    if table is None or (table.race_id and timesource.now_ms() < table.created_at_ms):
        raise NotFound("table_not_found", _("This table is no longer there."))
    if table.picture.is_blocked:
        raise NotFound("table_closed", _("This picture was taken down, so its table is closed."))
    return table


@prepared
def _table(table_id: str, player_id: str) -> QuerySet[Table]:
    return _seated(player_id).filter(id=table_id)


@prepared
def _locked_table(table_id: str, player_id: str) -> QuerySet[Table]:
    return _seated(player_id).filter(id=table_id).select_for_update(no_key=True, of=["self"])


def _seated(player_id: str) -> QuerySet[Table]:
    return Table.objects.filter(seats__player_id=player_id).select_related("picture__large")
