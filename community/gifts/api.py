from typing import Any, TypedDict

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from community.gifts import presenters, services
from community.gifts.models import MAX_MESSAGE, Gift
from community.gifts.puzzles import MOST_PIECES
from puzzle_runtime.classic.rules.cut import FEWEST_PIECES
from tilelight.api import fields
from tilelight.api.paging import list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, PublicApiView, parse
from tilelight.site.access import require_creator
from tilelight.timesource import now_ms
from tilelight.web import ratelimit

MAX_MOVES = 10_000


class Message(fields.Text):
    def get_value(self, dictionary: Any) -> Any:
        """A form sends each line break as two characters, but its field counted one."""
        value = super().get_value(dictionary)
        return value.replace("\r\n", "\n") if isinstance(value, str) else value


class NewGift(serializers.Serializer[Any]):
    picture = serializers.FileField(allow_empty_file=True, source="file")
    message = Message(max_length=MAX_MESSAGE, allow_blank=True, default="")
    pieces = serializers.IntegerField(
        min_value=FEWEST_PIECES,
        max_value=MOST_PIECES,
        required=False,
        help_text="Makes it a classic jigsaw of about so many pieces. Without it, tiles.",
    )


@extend_schema_field({"type": "array", "items": {"type": "integer"}, "minItems": 3, "maxItems": 4})
class MoveField(serializers.Field):  # type: ignore[type-arg]
    def to_internal_value(self, data: Any) -> list[int]:
        is_short_list = isinstance(data, list) and len(data) in (3, 4)
        if not (is_short_list and all(type(n) is int and abs(n) < 2**31 for n in data)):
            raise serializers.ValidationError(
                serializers.IntegerField.default_error_messages["invalid"]
            )
        return list(data)


class Solution(serializers.Serializer[Any]):
    moves = serializers.ListField(
        child=MoveField(),
        max_length=MAX_MOVES,
        help_text="For tiles each is `[from, to, isDrag]`; for classic, `[piece, x, y, snaps]`.",
    )


class MadeGift(TypedDict):
    giftId: str
    url: str


class GiftsView(ApiView):
    parser_classes = [MultiPartParser]

    @documented("List the gifts that you made", reply=list_of(presenters.SentGift))
    def get(self, request: Request) -> Response:
        gifts = Gift.objects.filter(sender=self.player).order_by("-created_at_ms")
        results = [presenters.present_sent_gift(gift, request) for gift in gifts]
        return Response({"results": results, "next": None})

    @documented("Make a gift", body=NewGift, reply=MadeGift, status=201)
    def post(self, request: Request) -> Response:
        require_creator(self.player)
        ratelimit.spend(request, "gifts")
        body = parse(NewGift, request.data)
        gift = services.make_gift(sender=self.player, now_ms=now_ms(), **body)
        url = presenters.present_sent_gift(gift, request)["url"]
        return Response(MadeGift(giftId=gift.id, url=url), status=201)


class GiftView(PublicApiView):
    @documented("Read a gift's puzzle", reply=presenters.GiftPuzzle)
    def get(self, request: Request, gift_id: str) -> Response:
        return Response(presenters.present_puzzle(services.find_gift(gift_id)))

    @documented("Withdraw your gift, which deletes it")
    def delete(self, request: Request, gift_id: str) -> Response:
        services.own_gift(self.player, gift_id).delete()
        return Response(status=204)


class GiftSolutionView(PublicApiView):
    @documented("Solve a gift, and get its message", body=Solution, reply=presenters.OpenedGift)
    def post(self, request: Request, gift_id: str) -> Response:
        gift = services.find_gift(gift_id)
        ratelimit.spend(request, "gift_solutions")
        moves = parse(Solution, request.data)["moves"]
        services.solve_gift(gift=gift, solver=self.viewer, moves=moves, now_ms=now_ms())
        return Response(presenters.present_opened_gift(gift))
