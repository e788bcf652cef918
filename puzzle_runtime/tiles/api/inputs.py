"""What the run routes accept."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiParameter, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from puzzle_runtime.leaderboards.puzzles import known_variant
from puzzle_runtime.leaderboards.variants import VARIANT_LENGTH, Variant
from puzzle_runtime.tiles.models import KEY_LENGTH, Prop
from puzzle_runtime.tiles.rules.board import TimedMove
from puzzle_runtime.tiles.submissions import MAX_MOVES
from tilelight.api import fields
from tilelight.api.schema import schema_of
from tilelight.errors import Malformed
from works.pictures.geometry import GRIDS

_LARGEST = 2**31 - 1


@extend_schema_field({**schema_of(list[TimedMove]), "maxItems": MAX_MOVES})
class Moves(serializers.Field[list[TimedMove], Any, Any, Any]):
    """Checked in one plain pass: a nested serializer would cost more than the replay."""

    default_error_messages = {
        "not_a_list": _("Send a list of at most {most} moves."),
        "malformed": _("Move {number} needs a kind (swap or drag) and whole from, to and atMs."),
    }

    def to_internal_value(self, data: Any) -> list[TimedMove]:
        if not isinstance(data, list) or len(data) > MAX_MOVES:
            self.fail("not_a_list", most=MAX_MOVES)
        return [self._move(move, number) for number, move in enumerate(data, start=1)]

    def _move(self, move: Any, number: int) -> TimedMove:
        if isinstance(move, dict) and move.get("kind") in ("swap", "drag"):
            source, target, at_ms = move.get("from"), move.get("to"), move.get("atMs")
            if (
                (type(source) is int and abs(source) <= _LARGEST)
                and (type(target) is int and abs(target) <= _LARGEST)
                and (type(at_ms) is int and 0 <= at_ms <= _LARGEST)
            ):
                return {"kind": move["kind"], "from": source, "to": target, "atMs": at_ms}
        self.fail("malformed", number=number)


class FromPage(serializers.Serializer[Any]):
    clientId = fields.Id(
        default="", allow_null=True, help_text="The page that will hold the clock."
    )

    def validate_clientId(self, client_id: str | None) -> str:
        return client_id or ""


class Start(FromPage):
    workId = fields.Id()
    levelId = fields.Id(default=None, allow_null=True)


class NextLevel(FromPage):
    levelIndex = fields.Integer(min_value=1)
    workId = fields.Id(default=None, allow_null=True, help_text="Keep climbing with this work.")


class NumberedCall(FromPage):
    levelIndex = fields.Integer(min_value=1)
    seq = fields.Integer(
        max_value=2**53, default=None, allow_null=True, help_text="Rises with each call."
    )


class Pause(NumberedCall):
    paused = fields.Boolean()
    takeOver = fields.Boolean(
        default=True, help_text="If false, a resume leaves another page's clock alone."
    )


class PropOrder(NumberedCall):
    kind = serializers.ChoiceField(Prop.values)


class MoveList(serializers.Serializer[Any]):
    levelIndex = fields.Integer(min_value=1)
    moves = Moves()


class SavedMoves(MoveList, FromPage):
    clientId = fields.Id(
        default="",
        allow_null=True,
        help_text="The page that holds the clock may replace the saved moves.",
    )


class LadderQuery(serializers.Serializer[Any]):
    levelIndex = serializers.IntegerField(min_value=1, max_value=_LARGEST)


class LeaderboardQuery(serializers.Serializer[Any]):
    gridSize = serializers.IntegerField(
        min_value=min(GRIDS),
        max_value=max(GRIDS),
        required=False,
        help_text="By default, the ladder's grid at the level's position.",
    )
    period = serializers.ChoiceField(["all", "week"], default="all")
    unaided = serializers.BooleanField(default=False)
    variant = serializers.CharField(
        max_length=VARIANT_LENGTH,
        required=False,
        help_text="Such as `tiles:4`, for any puzzle. It takes the place of `gridSize`.",
    )

    def validate_variant(self, name: str) -> Variant:
        if variant := known_variant(name):
            return variant
        raise serializers.ValidationError(serializers.CharField.default_error_messages["invalid"])


def key_header(*, required: bool) -> OpenApiParameter:
    return OpenApiParameter(
        "Idempotency-Key",
        {"type": "string", "minLength": 1, "maxLength": KEY_LENGTH},
        OpenApiParameter.HEADER,
        required=required,
        description="Sending the same key again returns the first result.",
    )


def idempotency_key(request: Request, *, required: bool) -> str:
    key: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if len(key) > KEY_LENGTH or not key.isprintable() or (required and not key):
        message = _("Send an Idempotency-Key header of 1 to %(most)d characters.")
        raise Malformed("invalid_idempotency_key", message % {"most": KEY_LENGTH})
    return key
