from django.urls import path

from tilelight.wallet import api, pages

urlpatterns = [
    path("wallet", pages.wallet, name="wallet"),
    path("api/wallet", api.WalletView.as_view()),
    path("api/wallet/entries", api.WalletEntriesView.as_view()),
]
