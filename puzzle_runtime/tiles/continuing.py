"""The runs that "Continue" offers: in a level, between two levels, or after a failed one."""

from functools import lru_cache
from operator import itemgetter

from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.db.models.fields.json import KT
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt, Run, tiles_variant
from puzzle_runtime.tiles.puzzle import grid_label
from tilelight.db.json_rows import JsonRows, Row
from tilelight.site.hooks import Unfinished
from works.models import Level, Picture, PictureStatus, Work, WorkStatus, picture_part_url
from works.translating import shown

RUNS_READ = 60


def continue_entries(rows: list[Row]) -> list[Unfinished]:
    """The app that dealt a single-level run lists that run itself."""
    runs = sorted(rows, key=itemgetter("changed_at_ms", "started_at_ms"), reverse=True)
    offered = []
    # A run that ended gives way to a later one on its work. A climb gives way only to a climb.
    later: set[tuple[str, bool]] = set()
    for run in runs:
        if run["was_played"]:
            kind = (run["work_id"], _is_climb(run))
            if run["is_under_way"] or (_can_go_on(run) and kind not in later):
                offered.append(run)
            later.add(kind)
    # A run that was only opened is offered only if its work has no other to go on with.
    taken = {run["work_id"] for run in offered}
    for run in runs:
        if not run["was_played"] and _can_go_on(run) and run["work_id"] not in taken:
            offered.append(run)
        taken.add(run["work_id"])
    language = get_language()
    return [_entry(run, language) for run in offered]


def _is_climb(run: Row) -> bool:
    return bool(run["has_other_works"] or run["level_index"] > run["level_position"])


def _can_go_on(run: Row) -> bool:
    if run["status"] == Status.CLEARED:
        has_more = run["has_next_level"] or (_is_climb(run) and run["has_level"])
    else:
        has_more = run["has_level"]
    return bool(run["is_under_way"] or (run["is_published"] and has_more))


def _entry(run: Row, language: str | None) -> Unfinished:
    return Unfinished(
        url=f"/play/{run['run_id']}",
        title=shown(run["title"] or "", work_id=run["work_id"]),
        detail=_detail(
            run["level_index"], run["grid_size"], run["status"], run["is_under_way"], language
        ),
        changed_at_ms=run["changed_at_ms"],
        work_id=run["work_id"],
        variant=str(tiles_variant(run["grid_size"])),
        cover_url=picture_part_url(run["picture_id"], "cover"),
        was_played=bool(run["was_played"]),
    )


@lru_cache(maxsize=256)
def _detail(
    level_index: int, grid_size: int, status: str, is_under_way: bool, language: str | None
) -> str:
    ended = _("Cleared") if status == Status.CLEARED else _("Time is up")
    level = _("Level %(number)s") % {"number": level_index}
    return f"{level} · {grid_label(grid_size) if is_under_way else ended}"


def current_attempts(player_id: str, now_ms: int) -> JsonRows:
    """One for each of the latest runs, without the runs that were restarted."""
    # The player is named once: named for the runs too, PostgreSQL pairs each with every attempt.
    is_blocked = Subquery(Picture.objects.filter(id=OuterRef("picture_id")).values("is_blocked"))
    attempts = Attempt.objects.alias(is_blocked=is_blocked).filter(
        ~Exists(Run.objects.filter(restart_of=OuterRef("run"))),
        player_id=player_id,
        is_blocked=False,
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
        is_under_way=Q(status=Status.PLAYING, deadline_ms__gt=now_ms),
        was_played=~Q(moves=[], props_used=[], run__restart_of=None) | Exists(earlier),
        has_other_works=Q(run__work_ids__1__isnull=False),
        is_published=Exists(published),
        has_level=Exists(Level.objects.filter(id=OuterRef("level_id"))),
        has_next_level=Exists(later_levels),
    )
