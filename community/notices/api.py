from typing import TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from community.notices.reading import notices_of
from community.notices.services import mark_read
from tilelight.api.paging import list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView
from tilelight.timesource import now_ms


class NoticeJson(TypedDict):
    kind: str
    text: str
    excerpt: str
    url: str
    createdAtMs: int
    new: bool


class NoticesView(ApiView):
    @documented("List your latest notices", reply=list_of(NoticeJson))
    def get(self, request: Request) -> Response:
        results = [
            NoticeJson(
                kind=notice.kind,
                text=notice.text,
                excerpt=notice.excerpt,
                url=notice.url,
                createdAtMs=notice.created_at_ms,
                new=notice.is_new,
            )
            for notice in notices_of(self.player)
        ]
        return Response({"results": results, "next": None})


class ReadNoticesView(ApiView):
    @documented("Mark your notices as read")
    def post(self, request: Request) -> Response:
        mark_read(player=self.player, now_ms=now_ms())
        return Response(status=204)
