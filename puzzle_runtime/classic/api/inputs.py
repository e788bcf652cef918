"""What the table routes accept."""

from typing import Any, NotRequired, TypedDict

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from puzzle_runtime.classic.models import CutStyle
from puzzle_runtime.classic.moves import MOST_MOVES_A_CALL, SentMove
from puzzle_runtime.classic.rules.cut import FEWEST_PIECES, MOST_PIECES
from puzzle_runtime.classic.rules.layout import Move
from puzzle_runtime.classic.tables import MOST_TRAYS
from tilelight.api import fields
from tilelight.api.schema import schema_of

TRAY_NAME_LENGTH = 30
_LARGEST = 2**31 - 1


class SentMoveJson(TypedDict):
    n: int
    piece: int
    x: int
    y: int
    turn: int
    snap: NotRequired[bool]
    size: NotRequired[int]
    afterMs: NotRequired[int]


def _is_whole(value: object, least: int = -_LARGEST, most: int = _LARGEST) -> bool:
    return type(value) is int and least <= value <= most


@extend_schema_field({**schema_of(list[SentMoveJson]), "maxItems": MOST_MOVES_A_CALL})
class Moves(serializers.Field[list[SentMove], Any, Any, Any]):
    """Checked in one plain pass: a nested serializer would cost more than the moves."""

    default_error_messages = {
        "not_a_list": _("Send a list of at most {most} moves."),
        "malformed": _("Move {number} needs whole numbers: n from 1, piece, x, y and turn 0 to 3."),
    }

    def to_internal_value(self, data: Any) -> list[SentMove]:
        if not isinstance(data, list) or len(data) > MOST_MOVES_A_CALL:
            self.fail("not_a_list", most=MOST_MOVES_A_CALL)
        return [self._move(move, number) for number, move in enumerate(data, start=1)]

    def _move(self, sent: Any, number: int) -> SentMove:
        if isinstance(sent, dict):
            snap, size, after_ms = sent.get("snap", True), sent.get("size"), sent.get("afterMs")
            if (
                _is_whole(sent.get("n"), 1)
                and all(_is_whole(sent.get(name)) for name in ("piece", "x", "y"))
                and _is_whole(sent.get("turn"), 0, 3)
                and type(snap) is bool
                and (size is None or _is_whole(size, 1))
                and (after_ms is None or _is_whole(after_ms, 0))
            ):
                move = Move(sent["piece"], sent["x"], sent["y"], sent["turn"], snap, size)
                return SentMove(sent["n"], move, after_ms)
        self.fail("malformed", number=number)


class NewTable(serializers.Serializer[Any]):
    levelId = fields.Id()
    pieces = fields.Integer(min_value=FEWEST_PIECES, max_value=MOST_PIECES)
    rotation = fields.Boolean(default=False)
    cut = serializers.ChoiceField(CutStyle.values, default=CutStyle.CLASSIC.value)
    ranked = fields.Boolean(default=False, help_text="A speed run.")


class TableMoves(serializers.Serializer[Any]):
    clientId = fields.Id(help_text="Any name for this device. Its moves are numbered from 1.")
    moves = Moves()


class TableTray(serializers.Serializer[Any]):
    id = fields.Id()
    name = fields.Text(max_length=TRAY_NAME_LENGTH)
    x = fields.Integer()
    y = fields.Integer()
    width = fields.Integer(min_value=1)
    height = fields.Integer(min_value=1)


class TableTrays(serializers.Serializer[Any]):
    put = serializers.ListSerializer[Any](child=TableTray(), max_length=MOST_TRAYS, default=list)
    remove = serializers.ListField(child=fields.Id(), max_length=5 * MOST_TRAYS, default=list)


class TableQuery(serializers.Serializer[Any]):
    pieces = serializers.BooleanField(default=True, help_text="False leaves the pieces out.")


class LogQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=0, max_value=_LARGEST, default=0)


class HandMessage(serializers.Serializer[Any]):
    x = fields.Integer(max_value=100_000)
    y = fields.Integer(max_value=100_000)
    piece = fields.Integer(min_value=-1, max_value=2 * MOST_PIECES, default=-1)
    group = fields.Integer(min_value=-1, max_value=2 * MOST_PIECES, default=-1)


class SignalMessage(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(["look", "heart", "star", "trophy", "help"])
    x = fields.Integer(max_value=100_000)
    y = fields.Integer(max_value=100_000)
