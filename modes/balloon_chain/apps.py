from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class BalloonChainConfig(AppConfig):
    name = "modes.balloon_chain"
    mode_id = "02-connect-1234"
    title = gettext_lazy("Balloon Chain")
    summary = gettext_lazy(
        "Draw through touching balloons to merge them, and keep the relay going."
    )
