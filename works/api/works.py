from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from tilelight.api.paging import CursorQuery, list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.site.access import require_creator
from tilelight.timesource import now_ms
from tilelight.web import ratelimit
from works import access
from works.api.serializers import NewWorkSerializer, PublishSerializer, WorkChangesSerializer
from works.presenters import WorkCard, WorkJson, present_card, present_work
from works.services.editing import create_work, delete_work, edit_work
from works.services.publishing import publish, unpublish
from works.services.remixing import remix_work


class WorksView(ApiView):
    @documented("List your own works, newest first", query=CursorQuery, reply=list_of(WorkCard))
    def get(self, request: Request) -> Response:
        cursor = parse(CursorQuery, request.query_params).get("cursor")
        page = access.own_works_page(self.player, cursor)
        cards = [present_card(work) for work in page.rows]
        return Response({"results": cards, "next": page.next_url(request)})

    @documented("Start a draft", body=NewWorkSerializer, reply=WorkJson, status=201)
    def post(self, request: Request) -> Response:
        values = parse(NewWorkSerializer, request.data)
        require_creator(self.player)
        ratelimit.spend(request, "works")
        work = create_work(author=self.player, now_ms=now_ms(), **values)
        return Response(present_work(work, self.player), status=201)


class WorkView(ApiView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @documented("Read a published work, or your own", reply=WorkJson)
    def get(self, request: Request, work_id: str) -> Response:
        return Response(present_work(access.visible_work(self.viewer, work_id), self.viewer))

    @documented("Change a work's details", body=WorkChangesSerializer, reply=WorkJson)
    def patch(self, request: Request, work_id: str) -> Response:
        work = access.own_work(self.player, work_id)
        edit_work(work=work, now_ms=now_ms(), **parse(WorkChangesSerializer, request.data))
        return Response(present_work(work, self.player))

    @documented("Delete a work")
    def delete(self, request: Request, work_id: str) -> Response:
        delete_work(work=access.own_work(self.player, work_id), now_ms=now_ms())
        return Response(status=204)


class PublishView(ApiView):
    @documented("Publish a work, or send it for review", body=PublishSerializer, reply=WorkJson)
    def post(self, request: Request, work_id: str) -> Response:
        work = access.own_work(self.player, work_id)
        publish(work=work, now_ms=now_ms(), **parse(PublishSerializer, request.data))
        return Response(present_work(work, self.player))


class UnpublishView(ApiView):
    @documented("Withdraw a work to a draft", reply=WorkJson)
    def post(self, request: Request, work_id: str) -> Response:
        work = unpublish(work=access.own_work(self.player, work_id), now_ms=now_ms())
        return Response(present_work(work, self.player))


class RemixView(ApiView):
    @documented("Copy a work into a draft of your own", reply=WorkJson, status=201)
    def post(self, request: Request, work_id: str) -> Response:
        source = access.visible_work(self.player, work_id)
        require_creator(self.player)
        ratelimit.spend(request, "works")
        work = remix_work(source=source, author=self.player, now_ms=now_ms())
        return Response(present_work(work, self.player), status=201)
