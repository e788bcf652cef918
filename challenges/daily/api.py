from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from challenges.daily import results
from challenges.daily.days import day_at, day_in_address
from challenges.daily.presenters import DailyJson, present_daily
from puzzle_runtime.tiles.snapshots import RunJson, snapshot
from tilelight import timesource
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, PublicApiView, parse
from tilelight.wallet.api import WalletJson
from tilelight.web import ratelimit


class DailyClaim(serializers.Serializer[Any]):
    date = serializers.DateField(input_formats=["%Y-%m-%d"])


class DailyView(PublicApiView):
    @documented("Today's daily beacon", reply=DailyJson)
    def get(self, request: Request) -> Response:
        now_ms = timesource.now_ms()
        return Response(present_daily(day_at(now_ms), self.viewer, now_ms))


class DailyByDateView(PublicApiView):
    @documented("The daily beacon of today or a past day (YYYY-MM-DD)", reply=DailyJson)
    def get(self, request: Request, date: str) -> Response:
        return Response(present_daily(day_in_address(date), self.viewer, timesource.now_ms()))


class DailyStartView(ApiView):
    @documented("Start today's run, paused; a repeat gives the same run", reply=RunJson)
    def post(self, request: Request) -> Response:
        ratelimit.spend(request, "run_starts")
        now_ms = timesource.now_ms()
        return Response(snapshot(results.start_daily(player=self.player, now_ms=now_ms), now_ms))


class DailyClaimView(ApiView):
    @documented("Claim a day's reward", body=DailyClaim, reply=WalletJson)
    def post(self, request: Request) -> Response:
        day = parse(DailyClaim, request.data)["date"]
        balance = results.claim_reward(player=self.player, day=day, now_ms=timesource.now_ms())
        return Response(WalletJson(balance=balance))
