"""The daily beacon's page, and the play page as a daily run or as practice."""

from datetime import date, timedelta

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from challenges.daily import boards, results, wording
from challenges.daily.days import attempts_end_ms, day_at, day_in_address
from challenges.daily.presenters import present_daily
from challenges.daily.rules import challenge_of
from challenges.models import Daily, DailyResult, State
from challenges.replays.access import watchable_among
from puzzle_runtime.tiles.pages import is_experienced, local_level, play_page
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.errors import NotFound

EARLIER_SHOWN = 7


@never_cache
@require_safe
def daily_page(request: HttpRequest, date: str = "") -> HttpResponse:
    viewer = request.user if isinstance(request.user, User) else None
    now_ms = timesource.now_ms()
    try:
        day = day_in_address(date) if date else day_at(now_ms)
        daily = present_daily(day, viewer, now_ms)
    except NotFound:
        raise Http404 from None
    me, rows = daily["me"], daily["leaderboard"]
    pieces, completion = daily["gridSize"] ** 2, me["completion"] if me else 0
    context = {
        "cells": [(pieces - cell) / pieces <= completion for cell in range(pieces)],
        "day": day,
        "daily": daily,
        "me": me,
        "watchable": watchable_among(
            [row["attemptId"] for row in [*rows, me and me["row"]] if row],
            day=day,
            viewer_id=request.user.pk,
            now_ms=now_ms,
        ),
        "words": wording.words_for(day),
        "time_limit": wording.as_clock(daily["timeLimitMs"]),
        "rows": [*rows, me["row"]] if me and me["row"] and me["row"] not in rows else rows,
        "other_rewards": [
            {**due, "day": day_in_address(due["date"])}
            for due in daily["unclaimed"]
            if due["date"] != daily["date"]
        ],
        "overnight_run_id": _overnight_run_id(viewer, day, now_ms),
        "earlier": _earlier_days(viewer, day),
        "ms_to_reset": daily["resetsAtMs"] - now_ms,
    }
    return render(request, "challenges/daily.html", context)


@play_page
def run_page(request: HttpRequest, run_id: str) -> HttpResponse:
    player_id, now_ms = request.user.pk, timesource.now_ms()
    own = DailyResult.objects.filter(player_id=player_id, attempt__run=run_id).first()
    result = own and results.result_of(player_id, own.daily_id, now_ms)
    if result is None:
        return redirect("daily")
    day = result.daily_id
    if result.state == State.INTERRUPTED:
        return redirect("daily-on", day)
    return _play(request, day, {"entrance": {"runId": run_id}})


@play_page
def practice_page(request: HttpRequest, date: str) -> HttpResponse:
    day, now_ms = day_in_address(date), timesource.now_ms()
    daily, result = boards.daily_on(day, now_ms), results.result_of(request.user.pk, day, now_ms)
    level = boards.practice_level(daily, result, now_ms) if daily else None
    if daily is None or level is None:
        if boards.is_revealed(day, result, now_ms):
            messages.info(request, _("That day's picture is no longer available."))
        else:
            messages.info(request, _("Practice opens once you have played, or the day is over."))
        return redirect("daily-on", day)
    grid_size, time_limit_ms = boards.rung_of(day)
    facts = local_level(level, grid_size=grid_size, time_limit_ms=time_limit_ms)
    plan = {
        "kind": "practice",
        "workId": level.work_id,
        "workTitle": level.work.shown_title,
        "singleLevel": True,
        "levels": [{**facts, "initialTiles": daily.tiles}],
    }
    return _play(request, day, {"plan": plan}, badge=_("Practice"))


def _play(
    request: HttpRequest, day: date, play: dict[str, object], badge: str = ""
) -> HttpResponse:
    context = {
        "title": _("Daily beacon"),
        "badge": badge,
        "is_experienced": is_experienced(request),
        "back_url": reverse("daily-on", args=[day]),
        "words": wording.words_for(day),
        "play": {**play, "date": day.isoformat(), "type": challenge_of(day).type},
    }
    return render(request, "challenges/daily_play.html", context)


def _overnight_run_id(viewer: User | None, day: date, now_ms: int) -> str | None:
    """The day before's run, if it is still under way."""
    day_before = day - timedelta(1)
    if viewer is None or now_ms >= attempts_end_ms(day_before):
        return None
    result = results.result_of(viewer.id, day_before, now_ms)
    return result.attempt.run_id if result and result.state == State.PLAYING else None


def _earlier_days(viewer: User | None, day: date) -> list[dict[str, object]]:
    earlier = Daily.objects.filter(date__lt=day).order_by("-date")
    days = list(earlier.values_list("date", flat=True)[:EARLIER_SHOWN])
    own = DailyResult.objects.filter(player=viewer, daily__in=days, state=State.RANKED)
    by_day = {result.daily_id: result for result in own} if viewer else {}
    return [{"day": day, "words": wording.words_for(day), "own": by_day.get(day)} for day in days]
