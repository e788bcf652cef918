from typing import TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from puzzle_runtime.classic import large_pictures, layouts, moves, tables
from puzzle_runtime.classic.access import own_tables, seated_table
from puzzle_runtime.classic.api import inputs
from puzzle_runtime.classic.presenters import (
    StatusName,
    TableJson,
    TableSummary,
    present_summary,
    read_table,
    status_name,
)
from tilelight import timesource
from tilelight.api.paging import CursorQuery, list_of, paginate
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.web import ratelimit

# A call with more moves than this counts against a rate limit. A hand makes one or two.
MANY_MOVES = 20


class AcknowledgementJson(TypedDict):
    seq: int
    status: StatusName


class DealJson(TypedDict):
    pieces: list[list[int]]


class TraysJson(TypedDict):
    trays: list[tables.Tray]


class TablesView(ApiView):
    @documented("Your tables, last played first", query=CursorQuery, reply=list_of(TableSummary))
    def get(self, request: Request) -> Response:
        page = paginate(
            own_tables(self.player.id).prefetch_related("seats__player"),
            order=["-changed_at_ms", "-id"],
            cursor=parse(CursorQuery, request.query_params).get("cursor"),
        )
        now_ms = timesource.now_ms()
        results = [present_summary(table, now_ms) for table in page.rows]
        return Response({"results": results, "next": page.next_url(request)})

    @documented("Deal a classic jigsaw", body=inputs.NewTable, reply=TableJson, status=201)
    def post(self, request: Request) -> Response:
        ratelimit.spend(request, "tables")
        body, now_ms = parse(inputs.NewTable, request.data), timesource.now_ms()
        table = tables.start_table(
            player=self.player,
            level=tables.playable_level(self.player, body["levelId"]),
            pieces=body["pieces"],
            rotation=body["rotation"],
            cut_style=body["cut"],
            ranked=body["ranked"],
            now_ms=now_ms,
        )
        reply = read_table(table_id=table.id, player_id=self.player.id, now_ms=now_ms)
        return Response(reply, status=201)


class TableView(ApiView):
    @documented("A table, with its pieces", query=inputs.TableQuery, reply=TableJson)
    def get(self, request: Request, table_id: str) -> Response:
        now_ms = timesource.now_ms()
        table = seated_table(table_id=table_id, player_id=self.player.id)
        large_pictures.request(table.picture, now_ms=now_ms)
        if not parse(inputs.TableQuery, request.query_params.dict())["pieces"]:
            return Response(present_summary(table, now_ms))
        return Response(read_table(table_id=table_id, player_id=self.player.id, now_ms=now_ms))

    @documented("Delete a table. A speed run's time stays on its leaderboard")
    def delete(self, request: Request, table_id: str) -> Response:
        tables.delete_table(player=self.player, table_id=table_id)
        return Response(status=204)


class TableMovesView(ApiView):
    @documented("The log after a seq", query=inputs.LogQuery, reply=list_of(moves.MoveJson))
    def get(self, request: Request, table_id: str) -> Response:
        table = seated_table(table_id=table_id, player_id=self.player.id)
        found = moves.moves_after(table.id, parse(inputs.LogQuery, request.query_params)["after"])
        has_more = bool(found) and found[-1]["seq"] < table.seq
        next_url = request.build_absolute_uri(f"?after={found[-1]['seq']}") if has_more else None
        return Response({"results": found, "next": next_url})

    @documented(
        "Make moves. A resend is harmless", body=inputs.TableMoves, reply=AcknowledgementJson
    )
    def post(self, request: Request, table_id: str) -> Response:
        body = parse(inputs.TableMoves, request.data)
        if len(body["moves"]) > MANY_MOVES:
            ratelimit.spend(request, "many_moves")
        table = moves.append_moves(
            player_id=self.player.id,
            table_id=table_id,
            client_id=body["clientId"],
            sent=body["moves"],
            now_ms=timesource.now_ms(),
        )
        return Response(AcknowledgementJson(seq=table.seq, status=status_name(table)))


class TableDealView(ApiView):
    @documented("The pieces as they were dealt, to replay the log from", reply=DealJson)
    def get(self, request: Request, table_id: str) -> Response:
        table = seated_table(table_id=table_id, player_id=self.player.id)
        return Response(DealJson(pieces=layouts.dealt_pieces(table).tolist()))


class TableTraysView(ApiView):
    @documented("Add, change and remove trays", body=inputs.TableTrays, reply=TraysJson)
    def patch(self, request: Request, table_id: str) -> Response:
        body = parse(inputs.TableTrays, request.data)
        trays = tables.change_trays(player=self.player, table_id=table_id, **body)
        return Response(TraysJson(trays=trays))
