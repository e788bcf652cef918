from typing import Any, Literal, TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from puzzle_runtime.tiles import pausing, props, runs, submissions, unfinished
from puzzle_runtime.tiles.api import inputs
from puzzle_runtime.tiles.attempts import read_attempt
from puzzle_runtime.tiles.models import Prop
from puzzle_runtime.tiles.snapshots import RunJson, snapshot
from tilelight import timesource
from tilelight.api.formats import QuickJsonParser, QuickJsonRenderer
from tilelight.api.paging import list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.web import ratelimit


class ReceiptJson(TypedDict):
    outcome: Literal["used", "expired"]
    balance: int
    run: RunJson


def _clock_call(body: dict[str, Any]) -> pausing.ClockCall:
    return pausing.ClockCall(body["clientId"], body["seq"], body.get("takeOver", True))


class _RunsApi(ApiView):
    renderer_classes = [QuickJsonRenderer]


class RunsView(_RunsApi):
    @documented("The player's unfinished runs", reply=list_of(unfinished.UnfinishedRun))
    def get(self, request: Request) -> Response:
        return Response({"results": unfinished.unfinished_runs(self.player), "next": None})

    @documented(
        "Start a run",
        body=inputs.Start,
        headers=[inputs.key_header(required=False)],
        reply=RunJson,
        status=201,
    )
    def post(self, request: Request) -> Response:
        ratelimit.spend(request, "run_starts")
        body, now_ms = parse(inputs.Start, request.data), timesource.now_ms()
        attempt = runs.start_work(
            player=self.player,
            work_id=body["workId"],
            level_id=body["levelId"],
            key=inputs.idempotency_key(request, required=False),
            client_id=body["clientId"],
            now_ms=now_ms,
        )
        return Response(snapshot(attempt, now_ms), status=201)


class RunView(_RunsApi):
    @documented("A run, settled first", reply=RunJson)
    def get(self, request: Request, run_id: str) -> Response:
        now_ms = timesource.now_ms()
        attempt = read_attempt(run_id=run_id, player_id=self.player.id, now_ms=now_ms)
        return Response(snapshot(attempt, now_ms))


class PauseView(_RunsApi):
    @documented("Pause or resume the clock", body=inputs.Pause, reply=RunJson)
    def post(self, request: Request, run_id: str) -> Response:
        body, now_ms = parse(inputs.Pause, request.data), timesource.now_ms()
        attempt = pausing.set_paused(
            player=self.player,
            run_id=run_id,
            level_index=body["levelIndex"],
            paused=body["paused"],
            call=_clock_call(body),
            now_ms=now_ms,
        )
        return Response(snapshot(attempt, now_ms))


class MovesView(_RunsApi):
    parser_classes = [QuickJsonParser]

    @documented("Save all moves so far", body=inputs.SavedMoves)
    def put(self, request: Request, run_id: str) -> Response:
        body = parse(inputs.SavedMoves, request.data)
        submissions.save_moves(
            player=self.player,
            run_id=run_id,
            level_index=body["levelIndex"],
            moves=body["moves"],
            client_id=body["clientId"],
            now_ms=timesource.now_ms(),
        )
        return Response(status=204)


class PropsView(_RunsApi):
    @documented(
        "Buy a prop",
        body=inputs.PropOrder,
        headers=[inputs.key_header(required=True)],
        reply=ReceiptJson,
    )
    def post(self, request: Request, run_id: str) -> Response:
        body, now_ms = parse(inputs.PropOrder, request.data), timesource.now_ms()
        receipt = props.buy_prop(
            player=self.player,
            run_id=run_id,
            level_index=body["levelIndex"],
            kind=Prop(body["kind"]),
            key=inputs.idempotency_key(request, required=True),
            call=_clock_call(body),
            now_ms=now_ms,
        )
        run = snapshot(receipt.attempt, now_ms)
        return Response({"outcome": receipt.outcome, "balance": receipt.balance, "run": run})


class ClearView(_RunsApi):
    parser_classes = [QuickJsonParser]

    @documented("Submit the moves that clear the level", body=inputs.MoveList, reply=RunJson)
    def post(self, request: Request, run_id: str) -> Response:
        body, now_ms = parse(inputs.MoveList, request.data), timesource.now_ms()
        attempt = submissions.clear_level(
            player=self.player,
            run_id=run_id,
            level_index=body["levelIndex"],
            moves=body["moves"],
            now_ms=now_ms,
        )
        return Response(snapshot(attempt, now_ms))


class NextLevelView(_RunsApi):
    @documented("Go on to the next level", body=inputs.NextLevel, reply=RunJson)
    def post(self, request: Request, run_id: str) -> Response:
        ratelimit.spend(request, "run_starts")
        body, now_ms = parse(inputs.NextLevel, request.data), timesource.now_ms()
        attempt = runs.next_level(
            player=self.player,
            run_id=run_id,
            level_index=body["levelIndex"],
            work_id=body["workId"],
            client_id=body["clientId"],
            now_ms=now_ms,
        )
        return Response(snapshot(attempt, now_ms))


class RestartView(_RunsApi):
    @documented(
        "Try a failed level again, in a new run", body=inputs.FromPage, reply=RunJson, status=201
    )
    def post(self, request: Request, run_id: str) -> Response:
        ratelimit.spend(request, "run_starts")
        body, now_ms = parse(inputs.FromPage, request.data), timesource.now_ms()
        attempt = runs.restart_level(
            player=self.player, run_id=run_id, client_id=body["clientId"], now_ms=now_ms
        )
        return Response(snapshot(attempt, now_ms), status=201)
