from typing import Any, TypedDict

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from community.collections import reading, services
from community.collections.models import Collection, CollectionItem
from tilelight.accounts.models import User
from tilelight.accounts.people import PersonJson, person
from tilelight.api import fields
from tilelight.api.paging import list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, PublicApiView, parse
from tilelight.timesource import now_ms
from tilelight.web import ratelimit
from works.models import MAX_SUMMARY, MAX_TITLE
from works.presenters import WorkCard, present_card


class CollectionChanges(serializers.Serializer[Any]):
    title = fields.Text(max_length=MAX_TITLE, required=False)
    description = fields.Text(max_length=MAX_SUMMARY, required=False, allow_blank=True)
    public = fields.Boolean(required=False, source="is_public")


class NewCollection(CollectionChanges):
    title = fields.Text(max_length=MAX_TITLE)
    workId = fields.Id(required=False, source="work_id", help_text="Its first work.")


class Placement(serializers.Serializer[Any]):
    before = fields.Id(required=False, help_text="The work that it should come before.")


class CollectionsQuery(serializers.Serializer[Any]):
    workId = fields.Id(required=False, help_text="The work that `hasWork` is about.")


class CollectionRow(TypedDict):
    collectionId: str
    title: str
    public: bool
    hasWork: bool


class CollectionJson(TypedDict):
    collectionId: str
    title: str
    description: str
    public: bool
    owner: PersonJson
    works: list[WorkCard]


def present_collection(collection: Collection, viewer: User | None) -> CollectionJson:
    return {
        "collectionId": collection.id,
        "title": collection.title,
        "description": collection.description,
        "public": collection.is_public,
        "owner": person(collection.owner),
        "works": [present_card(work) for work in reading.works_in(collection, viewer)],
    }


class CollectionsView(ApiView):
    @documented("List your collections", query=CollectionsQuery, reply=list_of(CollectionRow))
    def get(self, request: Request) -> Response:
        work_id = parse(CollectionsQuery, request.query_params).get("workId", "")
        items = CollectionItem.objects.filter(collection__owner=self.player, work_id=work_id)
        holding = set(items.values_list("collection", flat=True))
        results = [
            CollectionRow(
                collectionId=each.id,
                title=each.title,
                public=each.is_public,
                hasWork=each.id in holding,
            )
            for each in Collection.objects.filter(owner=self.player)
        ]
        return Response({"results": results, "next": None})

    @documented("Make a collection", body=NewCollection, reply=CollectionJson, status=201)
    def post(self, request: Request) -> Response:
        body = parse(NewCollection, request.data)
        ratelimit.spend(request, "lists")
        collection = services.create_collection(owner=self.player, now_ms=now_ms(), **body)
        return Response(present_collection(collection, self.player), status=201)


class CollectionView(PublicApiView):
    @documented("Read a collection", reply=CollectionJson)
    def get(self, request: Request, collection_id: str) -> Response:
        collection = reading.visible_collection(self.viewer, collection_id)
        return Response(present_collection(collection, self.viewer))

    @documented("Change your collection", body=CollectionChanges, reply=CollectionJson)
    def patch(self, request: Request, collection_id: str) -> Response:
        collection = reading.own_collection(self.player, collection_id)
        services.edit_collection(collection=collection, **parse(CollectionChanges, request.data))
        return Response(present_collection(collection, self.player))

    @documented("Delete your collection")
    def delete(self, request: Request, collection_id: str) -> Response:
        services.delete_collection(collection=reading.own_collection(self.player, collection_id))
        return Response(status=204)


class CollectedWorkView(ApiView):
    @documented("Add a work to your collection, or move it", body=Placement)
    def put(self, request: Request, collection_id: str, work_id: str) -> Response:
        collection = reading.own_collection(self.player, collection_id)
        body = parse(Placement, request.data)
        ratelimit.spend(request, "lists")
        services.place_work(collection=collection, work_id=work_id, **body)
        return Response(status=204)

    @documented("Take a work out of your collection")
    def delete(self, request: Request, collection_id: str, work_id: str) -> Response:
        collection = reading.own_collection(self.player, collection_id)
        services.remove_work(collection=collection, work_id=work_id)
        return Response(status=204)
