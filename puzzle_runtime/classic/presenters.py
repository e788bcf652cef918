"""A table as the API and the pages show it."""

from typing import Literal, NotRequired, TypedDict, cast

from django.db import transaction
from django.db.models import prefetch_related_objects

from puzzle_runtime.classic import large_pictures, layouts
from puzzle_runtime.classic.access import seated_table
from puzzle_runtime.classic.models import LargePicture, Table
from puzzle_runtime.classic.results import time_so_far
from puzzle_runtime.classic.rules.cut import CELL_WIDTH
from puzzle_runtime.classic.tables import Tray
from tilelight.accounts.people import PersonJson, person

StatusName = Literal["playing", "solved"]


class SeatJson(PersonJson):
    """At a shared table, `name` is the nickname."""

    seat: int
    joins: int


class TableSummary(TypedDict):
    tableId: str
    workId: str
    levelId: str
    workTitle: str
    title: str
    altText: str
    credit: str
    status: StatusName
    seq: int
    variant: str
    cols: int
    rows: int
    cellWidth: int
    cellHeight: int
    width: int
    height: int
    rotation: bool
    cut: str
    seed: int
    ranked: bool
    held: bool
    elapsedMs: int
    groups: int
    changedAtMs: int
    # The largest picture there is now. While `picturePending`, a larger one is being cut.
    pictureUrl: str
    picturePending: bool
    smallPictureUrl: str
    coverUrl: str
    players: list[SeatJson]
    hostId: str
    shared: bool
    onlyHostTidies: bool
    raceId: str | None
    trays: list[Tray]


class TableJson(TableSummary):
    # Left out when the request says `pieces=false`.
    pieces: NotRequired[list[list[int]]]


def status_name(table: Table) -> StatusName:
    return "playing" if table.is_playing else "solved"


def present_seats(table: Table) -> list[SeatJson]:
    return [
        {
            **person(seat.player),
            "name": seat.name or seat.player.name,
            "seat": seat.id,
            "joins": seat.joins,
        }
        for seat in sorted(table.seats.all(), key=lambda seat: seat.id)
    ]


def present_summary(table: Table, now_ms: int) -> TableSummary:
    """For a list, prefetch `seats__player`."""
    picture, caption = table.picture, table.shown_caption
    return {
        "tableId": table.id,
        "workId": table.work_id,
        "levelId": table.level_id,
        "workTitle": caption.get("workTitle", ""),
        "title": caption.get("title", ""),
        "altText": caption.get("altText", ""),
        "credit": caption.get("credit", ""),
        "status": status_name(table),
        "seq": table.seq,
        "variant": str(table.variant),
        "cols": table.cols,
        "rows": table.rows,
        "cellWidth": CELL_WIDTH,
        "cellHeight": table.cell_height,
        "width": table.width,
        "height": table.height,
        "rotation": table.rotation,
        "cut": table.cut_style,
        "seed": table.seed,
        "ranked": table.ranked,
        "held": table.is_held,
        "elapsedMs": time_so_far(table, now_ms),
        "groups": table.group_count,
        "changedAtMs": table.changed_at_ms,
        "pictureUrl": large_pictures.best_url(picture),
        "picturePending": large_pictures.state_of(picture) == LargePicture.State.WAITING,
        "smallPictureUrl": picture.picture_url,
        "coverUrl": picture.cover_url,
        "players": present_seats(table),
        "hostId": table.player_id,
        "shared": table.is_shared,
        "onlyHostTidies": table.only_host_tidies,
        "raceId": table.race_id or None,
        "trays": table.trays,
    }


def read_table(*, table_id: str, player_id: str, now_ms: int) -> TableJson:
    with transaction.atomic():
        table = seated_table(table_id=table_id, player_id=player_id, lock=True)
        pieces = layouts.current_pieces(table)
    prefetch_related_objects([table], "seats__player")
    return {**present_summary(table, now_ms), "pieces": cast("list[list[int]]", pieces)}
