"""The tables that "Continue" offers."""

from math import floor

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from puzzle_runtime.classic.access import own_tables
from puzzle_runtime.classic.models import Table
from puzzle_runtime.classic.puzzle import pieces_label
from puzzle_runtime.leaderboards.models import Status
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.site.hooks import Unfinished
from works.models import picture_part_url

SHOWN = 12


def describe(table: Table) -> str:
    """Its size and progress, in the reader's language."""
    progress = _("%(percent)d%% done") % {"percent": floor(100 * table.progress)}
    return f"{pieces_label(table.cut.pieces)} · {progress}"


def continue_entries(player: User, now_ms: int) -> list[Unfinished]:
    return [
        Unfinished(
            url=f"/tables/{table.id}",
            title=table.shown_caption.get("workTitle", ""),
            detail=describe(table),
            changed_at_ms=table.changed_at_ms,
            work_id=table.work_id,
            variant=str(table.variant),
            cover_url=picture_part_url(table.picture_id, "cover"),
            was_played=table.seq > 0,
        )
        for table in _open_tables(player.id)
    ]


@prepared
def _open_tables(player_id: str) -> QuerySet[Table]:
    tables = own_tables(player_id).select_related(None).filter(status=Status.PLAYING)
    return tables.alias(was_played=Q(seq__gt=0)).order_by("-was_played", "-changed_at_ms")[:SHOWN]
