"""What the routes of rooms and races accept."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from puzzle_runtime.classic.rules.cut import FEWEST_PIECES
from puzzle_runtime.rooms.races import MOST_PIECES, MOST_ROUNDS
from tilelight.api import fields
from tilelight.timesource import DAY_MS
from works.pictures.geometry import GRIDS

# Longer than a nickname, so that spaces can be tidied before its own limit applies.
TYPED_LENGTH = 100


class Invite(serializers.Serializer[Any]):
    renew = fields.Boolean(default=False, help_text="Replace the code.")


class JoinRoom(serializers.Serializer[Any]):
    code = fields.Text(max_length=TYPED_LENGTH)
    name = fields.Text(max_length=TYPED_LENGTH, default="", help_text="1 to 24 characters.")


class Nickname(serializers.Serializer[Any]):
    name = fields.Text(max_length=TYPED_LENGTH)


class RoomChanges(serializers.Serializer[Any]):
    renewCode = fields.Boolean(default=False)
    locked = fields.Boolean(required=False)
    listed = fields.Boolean(required=False, help_text="A table: under Open tables on the plaza.")
    onlyHostTidies = fields.Boolean(required=False, help_text="A table.")
    ranksHidden = fields.Boolean(required=False, help_text="A race.")


class NewRound(serializers.Serializer[Any]):
    levelId = fields.Id()
    gridSize = fields.Integer(min_value=min(GRIDS), max_value=max(GRIDS), required=False)
    pieces = fields.Integer(min_value=FEWEST_PIECES, max_value=MOST_PIECES, required=False)
    timeLimitMs = fields.Integer(min_value=1000, max_value=DAY_MS, default=None, allow_null=True)
    closesAtMs = fields.Integer(
        max_value=2**53, default=None, allow_null=True, help_text="Makes it homework."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("gridSize" in attrs) == ("pieces" in attrs):
            raise serializers.ValidationError({"gridSize": _("Give either gridSize or pieces.")})
        return attrs


class RoundQuery(serializers.Serializer[Any]):
    round = serializers.IntegerField(
        min_value=1, max_value=MOST_ROUNDS, required=False, help_text="By default, the last."
    )
