"""Inviting, joining, and the host's controls. A room's id is its table's or its race's."""

from functools import partial
from typing import NotRequired, TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from puzzle_runtime.rooms import access, entering, hosting, members
from puzzle_runtime.rooms.api import inputs
from puzzle_runtime.rooms.presenters import InviteJson, RoomJson, present_invite, present_room
from tilelight import timesource
from tilelight.accounts.tokens import issue_token
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, PublicApiView, parse


class JoinedJson(TypedDict):
    tableId: NotRequired[str]
    raceId: NotRequired[str]
    token: NotRequired[str]


class TableInviteView(ApiView):
    @documented("Share a table, or get its code again", body=inputs.Invite, reply=InviteJson)
    def post(self, request: Request, table_id: str) -> Response:
        renew, now_ms = parse(inputs.Invite, request.data)["renew"], timesource.now_ms()
        room = hosting.invite(player=self.player, table_id=table_id, renew=renew, now_ms=now_ms)
        return Response(present_invite(room, request))


class JoinView(PublicApiView):
    @documented("Join by code; a visitor becomes a guest", body=inputs.JoinRoom, reply=JoinedJson)
    def post(self, request: Request) -> Response:
        body, now_ms = parse(inputs.JoinRoom, request.data), timesource.now_ms()
        room = entering.find_room(request, body["code"])
        player = members.join(
            room=room,
            player=self.viewer,
            name=body["name"],
            new_guest=partial(entering.new_guest, request),
            now_ms=now_ms,
        )
        reply: JoinedJson = {"tableId": room.id} if room.table_id else {"raceId": room.id}
        if self.viewer is None:
            reply["token"] = issue_token(player=player, now_ms=now_ms)
        return Response(reply)


class RoomView(ApiView):
    @documented("A room's code, switches and people, for its host", reply=RoomJson)
    def get(self, request: Request, room_id: str) -> Response:
        room = access.hosted_room(room_id=room_id, player_id=self.player.id, lock=False)
        return Response(present_room(room, request))

    @documented("Change a room", body=inputs.RoomChanges, reply=RoomJson)
    def patch(self, request: Request, room_id: str) -> Response:
        body = parse(inputs.RoomChanges, request.data)
        room = hosting.change_room(
            room_id=room_id,
            by=self.player,
            renew_code=body["renewCode"],
            locked=body.get("locked"),
            listed=body.get("listed"),
            ranks_hidden=body.get("ranksHidden"),
            only_host_tidies=body.get("onlyHostTidies"),
        )
        return Response(present_room(room, request))


class TablePlayerView(ApiView):
    @documented("Remove a player as the host, or leave")
    def delete(self, request: Request, room_id: str, user_id: str) -> Response:
        members.remove(room_id=room_id, by=self.player, player_id=user_id)
        return Response(status=204)


class RoomPlayerView(TablePlayerView):
    @documented("Rename a player, as the host", body=inputs.Nickname)
    def patch(self, request: Request, room_id: str, user_id: str) -> Response:
        name = parse(inputs.Nickname, request.data)["name"]
        members.rename(room_id=room_id, by=self.player, player_id=user_id, name=name)
        return Response(status=204)
