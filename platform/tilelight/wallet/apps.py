from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WalletConfig(AppConfig):
    name = "tilelight.wallet"
    label = "wallet"
    verbose_name = _("Light points")

    def ready(self) -> None:
        from tilelight.wallet import receivers  # noqa: F401
