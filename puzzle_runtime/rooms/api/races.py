from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from puzzle_runtime.classic.models import PUZZLE as CLASSIC
from puzzle_runtime.classic.tables import playable_level
from puzzle_runtime.leaderboards.variants import Variant
from puzzle_runtime.rooms import access, races
from puzzle_runtime.rooms.api import inputs
from puzzle_runtime.rooms.models import Round
from puzzle_runtime.rooms.presenters import RaceJson, RaceState
from puzzle_runtime.rooms.spreadsheet import results_csv
from puzzle_runtime.tiles.models import tiles_variant
from tilelight import timesource
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.web import ratelimit


class _RaceApiView(ApiView):
    def race(self, race_id: str, status: int = 200) -> Response:
        access.room_of(room_id=race_id, player_id=self.player.id)
        state = RaceState(race_id, timesource.now_ms())
        if self.player.id not in state.members:
            raise access.no_such_room()
        return Response(state.shown_to(self.player.id), status=status)

    def planned_round(self) -> Round:
        ratelimit.spend(self.request, "tables")
        body = parse(inputs.NewRound, self.request.data)
        grid_size = body.get("gridSize")
        return races.plan_round(
            level=playable_level(self.player, body["levelId"]),
            variant=tiles_variant(grid_size) if grid_size else Variant(CLASSIC, body["pieces"]),
            time_limit_ms=body["timeLimitMs"],
            closes_at_ms=body["closesAtMs"],
            now_ms=timesource.now_ms(),
        )


class RacesView(_RaceApiView):
    @documented("Open a race", body=inputs.NewRound, reply=RaceJson, status=201)
    def post(self, request: Request) -> Response:
        first = self.planned_round()
        room = races.open_race(host=self.player, first=first, now_ms=timesource.now_ms())
        return self.race(room.id, status=201)


class RaceView(_RaceApiView):
    @documented("A race", reply=RaceJson)
    def get(self, request: Request, race_id: str) -> Response:
        return self.race(race_id)


class RaceStartView(_RaceApiView):
    @documented("Start: the host for all, or in homework each for themselves", reply=RaceJson)
    def post(self, request: Request, race_id: str) -> Response:
        races.start(room_id=race_id, by=self.player, now_ms=timesource.now_ms())
        return self.race(race_id)


class RaceEndView(_RaceApiView):
    @documented("End the round now", reply=RaceJson)
    def post(self, request: Request, race_id: str) -> Response:
        races.end_round(room_id=race_id, by=self.player, now_ms=timesource.now_ms())
        return self.race(race_id)


class RaceRoundsView(_RaceApiView):
    @documented("Add the next round", body=inputs.NewRound, reply=RaceJson, status=201)
    def post(self, request: Request, race_id: str) -> Response:
        planned = self.planned_round()
        races.add_round(
            room_id=race_id, by=self.player, planned=planned, now_ms=timesource.now_ms()
        )
        return self.race(race_id, status=201)


class RaceResultsView(ApiView):
    @extend_schema(
        summary="A round's results, for the host",
        parameters=[inputs.RoundQuery],
        responses={(200, "text/csv"): str},
    )
    def get(self, request: Request, race_id: str) -> HttpResponse:
        room = access.hosted_room(room_id=race_id, player_id=self.player.id, lock=False)
        number = parse(inputs.RoundQuery, request.query_params).get("round")
        played = (
            (room.rounds.filter(number=number) if number else room.rounds).order_by("number").last()
        )
        if played is None:
            raise access.no_such_room()
        disposition = f'attachment; filename="race-round-{played.number}.csv"'
        return HttpResponse(
            results_csv(played),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )
