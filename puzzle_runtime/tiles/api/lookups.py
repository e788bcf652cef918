"""What anyone may look up: the ladder and the leaderboards."""

from typing import TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from puzzle_runtime.leaderboards.levels import leaderboard_and_top
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.ranking import LeaderboardJson, week_of, with_callers_entry
from puzzle_runtime.tiles.api import inputs
from puzzle_runtime.tiles.models import tiles_variant
from puzzle_runtime.tiles.runs import rung_at
from tilelight import timesource
from tilelight.api.formats import QuickJsonRenderer
from tilelight.api.schema import documented
from tilelight.api.views import PublicApiView, parse
from tilelight.errors import Malformed


class RungJson(TypedDict):
    gridSize: int
    timeLimitMs: int


class LadderView(PublicApiView):
    @documented("The grid and limit at a level index", query=inputs.LadderQuery, reply=RungJson)
    def get(self, request: Request) -> Response:
        rung = rung_at(parse(inputs.LadderQuery, request.query_params)["levelIndex"])
        return Response({"gridSize": rung.grid_size, "timeLimitMs": rung.time_limit_ms})


class LeaderboardView(PublicApiView):
    renderer_classes = [QuickJsonRenderer]

    def perform_authentication(self, request: Request) -> None:
        """Left to `get`, where the statement that reads the caller's rank also identifies them."""
        if request.method != "GET":
            super().perform_authentication(request)

    @documented(
        "A level's top 20, and the caller's own row",
        query=inputs.LeaderboardQuery,
        reply=LeaderboardJson,
    )
    def get(self, request: Request, level_id: str) -> Response:
        try:
            query = parse(inputs.LeaderboardQuery, request.query_params)
        except Malformed:
            super().perform_authentication(request)  # A bad token comes first, as on every route.
            raise
        this_week, grid_size = query["period"] == "week", query.get("gridSize")
        leaderboard, top = leaderboard_and_top(
            viewer=lambda: self.viewer,
            level_id=level_id,
            variant=query.get("variant") or (tiles_variant(grid_size) if grid_size else None),
            week=week_of(timesource.now_ms()) if this_week else Score.ALL_TIME,
            unaided=query["unaided"],
        )
        return Response(with_callers_entry(request, leaderboard, top))
