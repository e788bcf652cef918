from django.apps import AppConfig


class WalletConfig(AppConfig):
    name = "tilelight.wallet"
    label = "wallet"
