"""The runs that "Continue" offers: in a level, between two levels, or after a failed one."""

from dataclasses import dataclass
from operator import itemgetter

from django.db.models import Exists, F, OuterRef, Q
from django.db.models.fields.json import KT
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt, Run, tiles_variant
from puzzle_runtime.tiles.puzzle import grid_label
from tilelight.db.json_rows import JsonRows, Row
from tilelight.site.hooks import Unfinished
from works.models import Level, Picture, PictureStatus, Work, WorkStatus, picture_part_url
from works.translating import shown

RUNS_READ = 60


@dataclass(frozen=True)
class _RunState:
    entry: Unfinished
    is_climb: bool
    is_under_way: bool
    can_go_on: bool


def continue_entries(rows: list[Row]) -> list[Unfinished]:
    """The app that dealt a single-level run lists that run itself."""
    rows.sort(key=itemgetter("changed_at_ms", "started_at_ms"), reverse=True)
    runs = [_state(row) for row in rows if not row["is_blocked"]]
    offered = []
    # A run that ended gives way to a later one on its work. A climb gives way only to a climb.
    later: set[tuple[str, bool]] = set()
    for run in runs:
        if run.entry.was_played:
            kind = (run.entry.work_id, run.is_climb)
            if run.is_under_way or (run.can_go_on and kind not in later):
                offered.append(run.entry)
            later.add(kind)
    # A run that was only opened is offered only if its work has no other to go on with.
    taken = {entry.work_id for entry in offered}
    for run in runs:
        if not run.entry.was_played and run.can_go_on and run.entry.work_id not in taken:
            offered.append(run.entry)
        taken.add(run.entry.work_id)
    return offered


def _state(row: Row) -> _RunState:
    has_level, is_under_way = row["has_level"], row["is_under_way"]
    variant = tiles_variant(row["grid_size"])
    is_climb = bool(row["has_other_works"]) or row["level_index"] > row["level_position"]
    if is_under_way:
        words, can_go_on = grid_label(variant.size), True
    elif row["status"] == Status.CLEARED:
        words, can_go_on = _("Cleared"), row["has_next_level"] or (is_climb and has_level)
    else:
        words, can_go_on = _("Time is up"), has_level
    entry = Unfinished(
        url=f"/play/{row['run_id']}",
        title=shown(row["title"] or "", work_id=row["work_id"]),
        detail=" · ".join([_("Level %(number)s") % {"number": row["level_index"]}, words]),
        changed_at_ms=row["changed_at_ms"],
        work_id=row["work_id"],
        variant=str(variant),
        cover_url=picture_part_url(row["picture_id"], "cover"),
        was_played=bool(row["was_played"]),
    )
    return _RunState(
        entry, is_climb, is_under_way, is_under_way or (can_go_on and row["is_published"])
    )


def current_attempts(player_id: str, now_ms: int) -> JsonRows:
    """One for each of the latest runs, without the runs that were restarted."""
    # Naming the player for each table keeps PostgreSQL from reading all of a small site's runs.
    attempts = Attempt.objects.filter(
        ~Exists(Run.objects.filter(restart_of=OuterRef("run"), player_id=player_id)),
        player_id=player_id,
        run__player_id=player_id,
        level_index=F("run__level_index"),
        run__single_level=False,
    )
    earlier = Attempt.objects.filter(run=OuterRef("run"), level_index__lt=OuterRef("level_index"))
    published = Work.objects.filter(id=OuterRef("work_id"), status=WorkStatus.PUBLISHED)
    later_levels = Level.objects.filter(
        work_id=OuterRef("work_id"),
        position__gt=OuterRef("level_position"),
        picture__status=PictureStatus.READY,
    )
    return JsonRows(
        attempts.order_by("-changed_at_ms", "-started_at_ms")[:RUNS_READ],
        *("run_id", "work_id", "picture_id", "level_index", "level_position", "grid_size"),
        *("status", "changed_at_ms", "started_at_ms"),
        title=KT("caption__workTitle"),
        is_blocked=Exists(Picture.objects.filter(id=OuterRef("picture_id"), is_blocked=True)),
        is_under_way=Q(status=Status.PLAYING, deadline_ms__gt=now_ms),
        was_played=~Q(moves=[], props_used=[], run__restart_of=None) | Exists(earlier),
        has_other_works=Q(run__work_ids__1__isnull=False),
        is_published=Exists(published),
        has_level=Exists(Level.objects.filter(id=OuterRef("level_id"))),
        has_next_level=Exists(later_levels),
    )
