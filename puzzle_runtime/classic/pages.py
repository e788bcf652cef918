"""Choosing a jigsaw, the table itself, and My puzzles."""

from typing import NamedTuple

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzle_runtime.classic import large_pictures
from puzzle_runtime.classic.access import own_tables, seated_table
from puzzle_runtime.classic.models import CutStyle, Table
from puzzle_runtime.classic.puzzle import USUAL_COUNT, as_count
from puzzle_runtime.classic.rules.cut import OFFERED_COUNTS, SPEED_RUN_COUNTS, cut_for
from puzzle_runtime.classic.unfinished import describe
from puzzle_runtime.leaderboards.models import Status
from tilelight.errors import NotFound
from works import access
from works.models import Picture, WorkStatus
from works.pictures.geometry import BOARD_SIZES

SOLVED_SHOWN = 60


class CountChoice(NamedTuple):
    wanted: int
    true_count: str
    for_speed_run: bool
    is_suggested: bool


class TableCard(NamedTuple):
    table: Table
    detail: str


@never_cache
@require_safe
def new_table(request: HttpRequest, work_id: str) -> HttpResponse:
    """Changes nothing by itself: a press on a count deals the table."""
    try:
        work = access.visible_work(request.user, work_id)
    except NotFound as missing:
        return _home_with(request, missing)
    levels = list(access.ready_levels(work.id).select_related("picture__original"))
    if work.status != WorkStatus.PUBLISHED or not levels:
        return redirect(f"/works/{work.id}")
    level = next((each for each in levels if each.id == request.GET.get("level")), levels[0])
    own = _tables_of(request).filter(level_id=level.id, status=Status.PLAYING)
    context = {
        "work": work,
        "level": level,
        "levels": levels,
        "counts": _counts(level.picture, request.GET.get("above", "")),
        "cuts": CutStyle.choices,
        "open_tables": _cards(own[:3]),
    }
    return render(request, "classic/new.html", context)


@never_cache
@require_safe
def table_page(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        table = seated_table(table_id=table_id, player_id=request.user.pk or "")
    except NotFound as missing:
        return _home_with(request, missing)
    if table.race_id:
        return redirect(f"/races/{table.race_id}")
    entrance = {
        "tableId": table.id,
        "userId": request.user.pk,
        "smallPictureUrl": table.picture.picture_url,
    }
    return render(request, "classic/table.html", {"table": table, "entrance": entrance})


@never_cache
@require_safe
def my_puzzles(request: HttpRequest) -> HttpResponse:
    own = _tables_of(request)
    context = {
        "open_tables": _cards(own.filter(status=Status.PLAYING)),
        "solved_tables": _cards(own.filter(status=Status.CLEARED)[:SOLVED_SHOWN]),
    }
    return render(request, "classic/my_puzzles.html", context)


def _counts(picture: Picture, above: str) -> list[CountChoice]:
    """`above` is the count that the player has just solved, if any. The next one is suggested."""
    source = large_pictures.source_size(picture)
    cuts = {count: cut_for(count, BOARD_SIZES[picture.aspect]) for count in OFFERED_COUNTS}
    fitting = [count for count, cut in cuts.items() if cut.fits(source)]
    following = dict(zip(map(str, fitting), fitting[1:], strict=False))
    return [
        CountChoice(
            count,
            as_count(cuts[count].pieces),
            for_speed_run=count in SPEED_RUN_COUNTS,
            is_suggested=count == following.get(above, USUAL_COUNT),
        )
        for count in fitting
    ]


def _tables_of(request: HttpRequest) -> QuerySet[Table]:
    return own_tables(request.user.pk or "").order_by("-changed_at_ms")


def _cards(tables: QuerySet[Table]) -> list[TableCard]:
    return [TableCard(table, describe(table)) for table in tables]


def _home_with(request: HttpRequest, missing: NotFound) -> HttpResponse:
    messages.info(request, missing.message)
    return redirect("/")
