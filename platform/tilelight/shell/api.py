from typing import Any, TypedDict

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tilelight.accounts.people import PersonJson, person
from tilelight.api import fields
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.errors import NotFound
from tilelight.shell.models import Bucket
from tilelight.shell.registry import all_modes
from tilelight.shell.saves import MAX_SAVES, Save, replace_saves, saves_in


class BucketJson(TypedDict):
    bucket: str
    player: PersonJson
    revision: str | None
    saves: list[Save]


class SaveSerializer(serializers.Serializer[Any]):
    version = fields.Integer(min_value=1)
    data = serializers.JSONField()  # type: ignore[assignment]


class BucketSerializer(serializers.Serializer[Any]):
    revision = fields.Id(allow_null=True, help_text="The revision that these saves replace.")
    saves = serializers.ListField(child=SaveSerializer(), min_length=1, max_length=MAX_SAVES + 1)


class BucketView(ApiView):
    @documented("Read a mode's saves, from the bucket mode:<id>", reply=BucketJson)
    def get(self, request: Request, bucket: str) -> Response:
        _require_mode(bucket)
        return self._reply(bucket, Bucket.objects.filter(player=self.player, name=bucket).first())

    @documented("Replace a mode's saves; 409 if stale", body=BucketSerializer, reply=BucketJson)
    def put(self, request: Request, bucket: str) -> Response:
        _require_mode(bucket)
        body = parse(BucketSerializer, request.data)
        return self._reply(bucket, replace_saves(player=self.player, name=bucket, **body))

    def _reply(self, name: str, bucket: Bucket | None) -> Response:
        reply: BucketJson = {
            "bucket": name,
            "player": person(self.player),
            "revision": bucket.revision if bucket else None,
            "saves": saves_in(bucket),
        }
        return Response(reply, headers={"Cache-Control": "no-store"})


def _require_mode(bucket: str) -> None:
    if not any(mode.bucket == bucket for mode in all_modes()):
        raise NotFound
