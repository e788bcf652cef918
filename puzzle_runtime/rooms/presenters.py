"""A room and a race as the API, the sockets and the pages show them."""

from typing import Literal, NotRequired, TypedDict

from django.conf import settings
from django.http import HttpRequest

from puzzle_runtime.rooms import access, boards, standings
from puzzle_runtime.rooms.codes import show_code
from puzzle_runtime.rooms.models import Room


class InviteJson(TypedDict):
    code: str
    url: str


class MemberJson(TypedDict):
    userId: str
    name: str


class RoomJson(InviteJson):
    locked: bool
    listed: bool
    ranksHidden: bool
    onlyHostTidies: bool
    players: list[MemberJson]


class RacerJson(MemberJson):
    # These four are null for the other players if the host hides the ranks.
    progress: float | None
    elapsedMs: int | None
    rank: int | None
    points: int | None


class MineJson(TypedDict):
    runId: NotRequired[str]
    tableId: NotRequired[str]


class RaceJson(TypedDict):
    raceId: str
    code: str
    status: Literal["lobby", "running", "ended"]
    round: int
    variant: str
    hostId: str
    locked: bool
    ranksHidden: bool
    serverNowMs: int
    startsAtMs: int | None
    closesAtMs: int | None
    timeLimitMs: int | None
    players: list[RacerJson]
    mine: MineJson | None
    # When the caller's own clock started, and when their time is up.
    myStartMs: int | None
    myEndMs: int | None


def present_invite(room: Room, request: HttpRequest) -> InviteJson:
    code = show_code(room.code)
    site = settings.SITE_URL or request.build_absolute_uri("/").removesuffix("/")
    return {"code": code, "url": f"{site}/join/{code}"}


def present_room(room: Room, request: HttpRequest) -> RoomJson:
    members = access.members_of(room).filter(plays=True)
    return {
        **present_invite(room, request),
        "locked": room.is_locked,
        "listed": room.is_listed,
        "ranksHidden": room.ranks_hidden,
        "onlyHostTidies": bool(room.table and room.table.only_host_tidies),
        "players": [{"userId": member.player_id, "name": member.name} for member in members],
    }


class RaceState:
    """Read once, and then shown to any number of members with no further query."""

    def __init__(self, room_id: str, now_ms: int) -> None:
        self.now_ms = now_ms
        self.round = access.current_round(room_id)
        self.room = self.round.room
        self.members = {member.player_id: member for member in access.members_of(room_id)}
        every_entry = list(standings.counted_entries().filter(round__room=room_id))
        entries = [entry for entry in every_entry if entry.round_id == self.round.id]
        self.status = standings.status_of(self.round, entries, now_ms)
        self._entries = {entry.member_id: entry for entry in entries}
        ranks, points = standings.ranks_of(entries), standings.points_of(every_entry)
        self._players: list[RacerJson] = [
            {
                "userId": member.player_id,
                "name": member.name,
                "progress": round(entry.progress, 3) if entry else 0,
                "elapsedMs": entry.elapsed_ms if entry else None,
                "rank": ranks.get(member.id),
                "points": points[member.id],
            }
            for member in self.members.values()
            if member.plays
            for entry in [self._entries.get(member.id)]
        ]

    def shown_to(self, player_id: str) -> RaceJson:
        room, current = self.room, self.round
        entry = self._entries.get(self.members[player_id].id)
        mine: MineJson | None = None
        if entry and self.now_ms >= entry.started_at_ms:
            mine = (
                {"runId": entry.game_id} if boards.is_tiles(current) else {"tableId": entry.game_id}
            )
        started_at_ms = entry.started_at_ms if entry else current.starts_at_ms
        hides = room.ranks_hidden and player_id != room.host_id
        return {
            "raceId": room.id,
            "code": show_code(room.code),
            "status": self.status,
            "round": current.number,
            "variant": current.variant_name,
            "hostId": room.host_id,
            "locked": room.is_locked,
            "ranksHidden": room.ranks_hidden,
            "serverNowMs": self.now_ms,
            "startsAtMs": current.starts_at_ms,
            "closesAtMs": current.closes_at_ms,
            "timeLimitMs": current.time_limit_ms,
            "players": [_unranked(row, player_id) for row in self._players]
            if hides
            else self._players,
            "mine": mine,
            "myStartMs": started_at_ms,
            "myEndMs": current.ends_at_ms(started_at_ms),
        }


def _unranked(row: RacerJson, viewer_id: str) -> RacerJson:
    if row["userId"] == viewer_id:
        return row | {"rank": None, "points": None}
    return row | {"progress": None, "elapsedMs": None, "rank": None, "points": None}
