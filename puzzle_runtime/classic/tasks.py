from celery import shared_task

from puzzle_runtime.classic.access import table_group
from puzzle_runtime.classic.large_pictures import cut_large_picture
from puzzle_runtime.classic.models import Table
from puzzle_runtime.leaderboards.models import Status
from tilelight.web import pushes

__all__ = ["announce_takedown", "cut_large_picture"]


@shared_task
def announce_takedown(work_id: str) -> None:
    """Tell the open pages now. Otherwise each would learn of it at its next call."""
    closed = Table.objects.filter(picture__is_blocked=True, work_id=work_id, status=Status.PLAYING)
    for table_id in closed.values_list("id", flat=True):
        pushes.push(table_group(table_id), {"type": "table.changed"})
