"""Finding a table. To anyone without a seat, it is not there."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.classic.models import Table
from tilelight.errors import NotFound


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def tables_of(player_id: str) -> QuerySet[Table]:
    """Without the tables that a takedown has closed. Those open again if the work is restored."""
    return _seated(player_id).filter(picture__is_blocked=False)


def seated_table(*, table_id: str, player_id: str, lock: bool = False) -> Table:
    tables = _seated(player_id).filter(id=table_id)
    if lock:
        tables = tables.select_for_update(no_key=True, of=["self"])
    table = next(iter(tables), None)
    if table is None:
        raise NotFound("table_not_found", _("This table is no longer there."))
    if table.picture.is_blocked:
        raise NotFound("table_closed", _("This picture was taken down, so its table is closed."))
    return table


def _seated(player_id: str) -> QuerySet[Table]:
    return Table.objects.filter(seats__player_id=player_id).select_related("picture__large")
