from rest_framework.request import Request
from rest_framework.response import Response

from community.follows import services
from tilelight.api.schema import documented
from tilelight.api.views import ApiView
from tilelight.timesource import now_ms
from tilelight.web import ratelimit


class FollowView(ApiView):
    @documented("Follow a player")
    def put(self, request: Request, user_id: str) -> Response:
        ratelimit.spend(request, "lists")
        services.follow(player=self.player, other_id=user_id, now_ms=now_ms())
        return Response(status=204)

    @documented("Stop following a player")
    def delete(self, request: Request, user_id: str) -> Response:
        services.unfollow(player=self.player, other_id=user_id)
        return Response(status=204)


class BlockView(ApiView):
    @documented("Block a player")
    def put(self, request: Request, user_id: str) -> Response:
        ratelimit.spend(request, "lists")
        services.block(player=self.player, other_id=user_id, now_ms=now_ms())
        return Response(status=204)

    @documented("Unblock a player")
    def delete(self, request: Request, user_id: str) -> Response:
        services.unblock(player=self.player, other_id=user_id)
        return Response(status=204)
