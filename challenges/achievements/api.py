from typing import TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from challenges.achievements.presenters import AchievementJson, present, present_all
from challenges.achievements.progress import take_news
from tilelight.api.paging import list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView
from tilelight.wallet.services import balance_of


class NewsJson(TypedDict):
    unlocked: list[AchievementJson]
    balance: int


class AchievementsView(ApiView):
    @documented("Every achievement, with the caller's progress", reply=list_of(AchievementJson))
    def get(self, request: Request) -> Response:
        return Response({"results": present_all(self.player.id), "next": None})


class AchievementNewsView(ApiView):
    @documented("The achievements unlocked since the last call", reply=NewsJson)
    def post(self, request: Request) -> Response:
        unlocked = [present(progress) for progress in take_news(player=self.player)]
        return Response(NewsJson(unlocked=unlocked, balance=balance_of(self.player.id)))
