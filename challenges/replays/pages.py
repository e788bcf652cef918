"""A replay's page, and the play page as a race against it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from challenges.replays.access import watchable_attempt
from challenges.replays.presenters import present_replay
from puzzle_runtime.tiles.pages import play_page
from tilelight import timesource
from tilelight.errors import Forbidden


@play_page
def replay_page(request: HttpRequest, attempt_id: str) -> HttpResponse:
    return _render(request, attempt_id, "challenges/replay.html")


@play_page
def race_page(request: HttpRequest, attempt_id: str) -> HttpResponse:
    return _render(request, attempt_id, "challenges/race.html")


def _render(request: HttpRequest, attempt_id: str, template: str) -> HttpResponse:
    try:
        attempt = watchable_attempt(
            attempt_id=attempt_id, viewer_id=request.user.pk, now_ms=timesource.now_ms()
        )
    except Forbidden as locked:
        messages.info(request, locked.message)
        return redirect("daily")
    replay = present_replay(attempt)
    day = replay["dailyDate"]
    context = {
        "replay": replay,
        "play": replay,
        "title": _("Race"),
        "back_url": reverse("replay", args=[attempt.id]),
        "leaderboard_url": (
            reverse("daily-on", args=[day])
            if day
            else f"/works/{attempt.work_id}?level={attempt.level_id}&variant={attempt.variant}"
        ),
        "race_url": request.build_absolute_uri(reverse("race", args=[attempt.id])),
        # A daily's picture stays out of link previews, which others may see before they play.
        "preview_url": "" if day else request.build_absolute_uri(attempt.picture.cover_url),
    }
    return render(request, template, context)
