"""A do-nothing mode that uses every hook about players. Its data is a count of naps."""

from collections import Counter

from django.db.models import Q
from django.http import JsonResponse
from django.urls import path
from rest_framework.serializers import Serializer

from tilelight.api import fields
from tilelight.errors import Refused
from tilelight.shell.models import Bucket
from tilelight.site import hooks
from tilelight.web.sockets.consumer import PlayerConsumer
from tilelight.web.sockets.limits import Limits
from tilelight.web.sockets.messages import Input

naps = Counter()
banned = set()


class Nap(Serializer):
    count = fields.Integer(min_value=1)


class NapConsumer(PlayerConsumer):
    limits = Limits(message_bytes=3000, per_second=0.01, burst=20)

    def may_connect(self, player):
        return player.id not in banned

    def group_name(self):
        return "naps"

    async def nap(self, count):
        if count > 9:
            raise Refused("too_sleepy")
        naps[self.player_id] += count
        await self.send_json({"type": "naps", "total": naps[self.player_id]})

    inputs = {"nap": Input(Nap, nap)}


urlpatterns = [path("api/naps", lambda request: JsonResponse({"naps": naps[request.user.id]}))]

hooks.routes.add(__name__)
hooks.sockets.add(path("ws/naps", NapConsumer.as_asgi()))
hooks.slots.add(hooks.SlotTemplate("page_end", "naps/slot.html"))
hooks.guest_rows.add(hooks.GuestRows(Bucket, keep=lambda since_ms: ~Q(name="mode:naps")))


@hooks.unfinished.add
def unfinished_naps(player, now_ms):
    if naps[player.id]:
        yield hooks.Unfinished("/modes/naps", "Naps", f"{naps[player.id]} naps", now_ms)


@hooks.merge_guest.add
def merge_naps(guest, account):
    naps[account.id] += naps[guest.id]


@hooks.export_account.add
def export_naps(player, archive):
    archive.add_json("naps", {"naps": naps[player.id]})


@hooks.delete_account.add
def delete_naps(player):
    del naps[player.id]
