from typing import TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from tilelight.api.paging import CursorQuery, list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.wallet import history
from tilelight.wallet.services import balance_of


class WalletJson(TypedDict):
    balance: int


class WalletView(ApiView):
    @documented("The caller's balance of light points", reply=WalletJson)
    def get(self, request: Request) -> Response:
        return Response(WalletJson(balance=balance_of(self.player.pk)))


class WalletEntriesView(ApiView):
    @documented(
        "The caller's history, newest first", query=CursorQuery, reply=list_of(history.EntryJson)
    )
    def get(self, request: Request) -> Response:
        query = parse(CursorQuery, request.query_params)
        page = history.page_of(self.player.pk, cursor=query.get("cursor"))
        results = [history.present(entry) for entry in page.rows]
        return Response({"results": results, "next": page.next_url(request)})
