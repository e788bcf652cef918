"""The play page, for a new run, a run under way, Relaxed play and a playtest."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt, Run
from puzzle_runtime.tiles.runs import rung_at
from tilelight.errors import NotFound
from works import access
from works.credits import credits_of
from works.models import Level, Work, WorkStatus
from works.pictures.geometry import GRIDS
from works.presenters import present_grids

RELAXED_GRID = 4

Page = Callable[Concatenate[HttpRequest, ...], HttpResponse]


def play_page(view: Page) -> Page:
    """Redirects to the home page, with a notice, if the view raises `NotFound`."""

    @wraps(view)
    def page(request: HttpRequest, /, **kwargs: str) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except NotFound:
            messages.info(request, gettext("That puzzle is no longer available."))
            return redirect("/")

    return never_cache(require_safe(page))


@play_page
def start(request: HttpRequest, work_id: str) -> HttpResponse:
    """Changes nothing by itself: the page asks for the run once it has loaded the tiles."""
    work = access.visible_work(request.user, work_id)
    if work.status != WorkStatus.PUBLISHED:
        return redirect("playtest" if access.is_author(request.user, work) else "relaxed", work.id)
    level = _chosen_level(request, list(access.ready_levels(work.id)))
    play = {
        "entrance": {"workId": work.id, "levelId": level.id},
        "sheetUrl": level.picture.sheet_url(rung_at(level.position).grid_size),
    }
    context = {"title": work.shown_title, "play": play, "is_experienced": is_experienced(request)}
    return render(request, "play/play.html", context)


@play_page
def resume(request: HttpRequest, run_id: str) -> HttpResponse:
    """The page fetches the run, and goes home by itself if it is not this player's."""
    if not request.user.is_authenticated:
        raise NotFound
    single = Run.objects.filter(id=run_id, player=request.user, single_level=True).first()
    if single and single.race_id:
        return redirect(f"/races/{single.race_id}")
    if single:
        # The app that dealt it has a page with its goal and its own result.
        return redirect("single-level-run", run_id)
    context = {"title": gettext("Play"), "play": {"entrance": {"runId": run_id}}}
    return render(request, "play/play.html", context)


@play_page
def relaxed(request: HttpRequest, work_id: str) -> HttpResponse:
    work = access.visible_work(request.user, work_id)
    grid = {str(size): size for size in GRIDS}.get(request.GET.get("grid", ""), RELAXED_GRID)
    levels = list(access.ready_levels(work.id))
    facts = [local_level(level, grid_size=grid, time_limit_ms=None) for level in levels]
    context = {
        "title": work.shown_title,
        "badge": gettext("Relaxed"),
        "grid": grid,
        "grids": GRIDS,
        "is_experienced": is_experienced(request),
        "play": _local_run("relaxed", work, _chosen_level(request, levels), facts),
    }
    return render(request, "play/relaxed.html", context)


@play_page
@login_required
def playtest(request: HttpRequest, work_id: str) -> HttpResponse:
    work = access.own_work(request.user, work_id)
    studio_url = reverse("studio-work", args=[work.id])
    levels = list(access.ready_levels(work.id))
    if not levels:
        messages.info(request, gettext("A playtest needs at least one picture that is ready."))
        return redirect(studio_url)
    facts = [
        local_level(level, grid_size=rung.grid_size, time_limit_ms=rung.time_limit_ms)
        for level in levels
        for rung in [rung_at(level.position)]
    ]
    context = {
        "title": work.shown_title,
        "badge": gettext("Playtest"),
        "back_url": studio_url,
        "play": _local_run("playtest", work, _chosen_level(request, levels), facts),
    }
    return render(request, "play/play.html", context)


def is_experienced(request: HttpRequest) -> bool:
    """A player who has cleared a level gets no lesson, even on a new device."""
    if not request.user.is_authenticated:
        return False
    return Attempt.objects.filter(player=request.user, status=Status.CLEARED).exists()


def local_level(level: Level, *, grid_size: int, time_limit_ms: int | None) -> dict[str, object]:
    """A level as the browser's own referee needs it."""
    return {
        "levelId": level.id,
        "levelIndex": level.position,
        "title": level.shown_title,
        "altText": level.shown_alt_text,
        **credits_of(level),
        "coverUrl": level.picture.cover_url,
        "gridSize": grid_size,
        "timeLimitMs": time_limit_ms,
        **present_grids(level.picture)[str(grid_size)],
    }


def _local_run(
    kind: str, work: Work, first: Level, levels: list[dict[str, object]]
) -> dict[str, object]:
    plan = {"kind": kind, "workId": work.id, "workTitle": work.shown_title, "levelId": first.id}
    return {"plan": {**plan, "levels": levels}}


def _chosen_level(request: HttpRequest, levels: list[Level]) -> Level:
    wanted = request.GET.get("level")
    for level in levels:
        if not wanted or level.id == wanted:
            return level
    raise NotFound


urlpatterns = [
    path("works/<slug:work_id>/play", start, name="play-work"),
    path("works/<slug:work_id>/relaxed", relaxed, name="relaxed"),
    path("works/<slug:work_id>/playtest", playtest, name="playtest"),
    path("play/<slug:run_id>", resume, name="play"),
]
