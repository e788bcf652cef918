"""What anyone may look up: the ladder and the leaderboards."""

from typing import TypedDict

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from puzzle_runtime.api import inputs
from puzzle_runtime.leaderboards import LeaderboardJson, leaderboard, week_of
from puzzle_runtime.models import Score
from puzzle_runtime.runs import rung_at
from tilelight import timesource
from tilelight.api.schema import documented
from tilelight.api.views import PublicApiView, parse
from tilelight.errors import NotFound
from works.access import may_see
from works.models import Level


class RungJson(TypedDict):
    gridSize: int
    timeLimitMs: int


class LadderView(PublicApiView):
    @documented("The grid and limit at a level index", query=inputs.LadderQuery, reply=RungJson)
    def get(self, request: Request) -> Response:
        rung = rung_at(parse(inputs.LadderQuery, request.query_params)["levelIndex"])
        return Response({"gridSize": rung.grid_size, "timeLimitMs": rung.time_limit_ms})


class LeaderboardView(PublicApiView):
    @documented(
        "A level's top 20, and the caller's own row",
        query=inputs.LeaderboardQuery,
        reply=LeaderboardJson,
    )
    def get(self, request: Request, level_id: str) -> Response:
        query = parse(inputs.LeaderboardQuery, request.query_params)
        level = Level.objects.select_related("work").filter(id=level_id).first()
        if level is None or not may_see(self.viewer, level.work):
            raise NotFound("level_not_found", _("This level is no longer there."))
        this_week = query["period"] == "week"
        return Response(
            leaderboard(
                picture_id=level.picture_id,
                grid_size=query.get("gridSize") or rung_at(level.position).grid_size,
                player_id=self.viewer.id if self.viewer else None,
                week=week_of(timesource.now_ms()) if this_week else Score.ALL_TIME,
                unaided=query["unaided"],
            )
        )
