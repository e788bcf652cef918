from rest_framework.request import Request
from rest_framework.response import Response

from challenges.replays.access import watchable_attempt
from challenges.replays.presenters import ReplayJson, present_replay
from tilelight import timesource
from tilelight.api.schema import documented
from tilelight.api.views import PublicApiView


class ReplayView(PublicApiView):
    @documented("A finished attempt's shuffle and moves", reply=ReplayJson)
    def get(self, request: Request, attempt_id: str) -> Response:
        viewer_id = self.viewer.id if self.viewer else None
        attempt = watchable_attempt(
            attempt_id=attempt_id, viewer_id=viewer_id, now_ms=timesource.now_ms()
        )
        return Response(present_replay(attempt))
