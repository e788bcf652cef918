"""The tables that "Continue" offers."""

from math import floor

from django.db.models import Q
from django.db.models.fields.json import KT
from django.utils.translation import gettext as _

from puzzle_runtime.classic.access import own_tables
from puzzle_runtime.classic.models import Table
from puzzle_runtime.classic.puzzle import pieces_label
from puzzle_runtime.leaderboards.models import Status
from tilelight.db.json_rows import JsonRows, Row
from tilelight.site.hooks import Unfinished
from works.models import picture_part_url
from works.translating import shown

SHOWN = 12


def describe(table: Table) -> str:
    """Its size and progress, in the reader's language."""
    progress = _("%(percent)d%% done") % {"percent": floor(100 * table.progress)}
    return f"{pieces_label(table.cut.pieces)} · {progress}"


def open_tables(player_id: str, now_ms: int) -> JsonRows:
    tables = own_tables(player_id).filter(status=Status.PLAYING).alias(was_played=Q(seq__gt=0))
    return JsonRows(
        tables.order_by("-was_played", "-changed_at_ms")[:SHOWN],
        *("id", "work_id", "picture_id", "changed_at_ms", "seq", "group_count"),
        *("wanted_pieces", "rotation", "cols", "rows", "cell_height"),
        title=KT("caption__workTitle"),
    )


def continue_entries(rows: list[Row]) -> list[Unfinished]:
    return [_entry(row.pop("title") or "", Table(**row)) for row in rows]


def _entry(title: str, table: Table) -> Unfinished:
    return Unfinished(
        url=f"/tables/{table.id}",
        title=shown(title, work_id=table.work_id),
        detail=describe(table),
        changed_at_ms=table.changed_at_ms,
        work_id=table.work_id,
        variant=str(table.variant),
        cover_url=picture_part_url(table.picture_id, "cover"),
        was_played=table.seq > 0,
    )
