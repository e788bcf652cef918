from typing import Any, TypedDict

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from community.follows.services import followed_by
from plaza import likes
from plaza.cards import MarkedCard, MarkedSimilarCard, marked_cards, similar_for
from plaza.statistics import WorkStatistics, work_statistics
from tilelight import timesource
from tilelight.api.paging import CursorQuery, list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, PublicApiView, parse
from works.access import own_work, visible_work
from works.models import Work
from works.search.finding import LONGEST_TEXT, SORTS, Search, find_works


class PlazaQuery(CursorQuery):
    q = serializers.CharField(
        max_length=LONGEST_TEXT,
        allow_blank=True,
        default="",
        help_text="Words, or their beginnings, from the title, the tags or the author's name.",
    )
    tag = serializers.CharField(max_length=LONGEST_TEXT, allow_blank=True, default="")
    sort = serializers.ChoiceField(list(SORTS), default="new")
    following = serializers.BooleanField(
        default=False, help_text="Only the works of the players that you follow."
    )


class SimilarQuery(serializers.Serializer[Any]):
    limit = serializers.IntegerField(min_value=1, max_value=12, default=6)


class LikeReply(TypedDict):
    liked: bool
    likeCount: int


class PlazaView(PublicApiView):
    @documented("List and search public works", query=PlazaQuery, reply=list_of(MarkedCard))
    def get(self, request: Request) -> Response:
        query = parse(PlazaQuery, request.query_params)
        search = Search.typed(text=query["q"], tag=query["tag"], sort=query["sort"])
        authors = followed_by(self.player.id) if query["following"] else None
        page = find_works(search, cursor=query.get("cursor"), author_ids=authors)
        cards = marked_cards(page.rows, self.viewer)
        return Response({"results": cards, "next": page.next_url(request)})


class SimilarWorksView(PublicApiView):
    @documented("List works like this one", query=SimilarQuery, reply=list_of(MarkedSimilarCard))
    def get(self, request: Request, work_id: str) -> Response:
        work = visible_work(self.viewer, work_id)
        limit = parse(SimilarQuery, request.query_params)["limit"]
        return Response({"results": similar_for(self.viewer, work, limit=limit), "next": None})


class LikeView(ApiView):
    @documented("See whether you like a work", reply=LikeReply)
    def get(self, request: Request, work_id: str) -> Response:
        return self._state(visible_work(self.player, work_id))

    @documented("Like a work", reply=LikeReply)
    def put(self, request: Request, work_id: str) -> Response:
        work = visible_work(self.player, work_id)
        likes.like(player=self.player, work=work, now_ms=timesource.now_ms())
        return self._state(work)

    @documented("Take back a like", reply=LikeReply)
    def delete(self, request: Request, work_id: str) -> Response:
        work = visible_work(self.player, work_id)
        likes.unlike(player=self.player, work=work)
        return self._state(work)

    def _state(self, work: Work) -> Response:
        count = Work.objects.filter(id=work.id).values_list("like_count", flat=True).first()
        liked = likes.likes_of(self.player).filter(work=work).exists()
        return Response(LikeReply(liked=liked, likeCount=count or 0))


class WorkStatisticsView(ApiView):
    @documented("See how players fare on each level of your work", reply=WorkStatistics)
    def get(self, request: Request, work_id: str) -> Response:
        return Response(work_statistics(own_work(self.player, work_id)))
