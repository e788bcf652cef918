from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class TilesConfig(AppConfig):
    name = "puzzle_runtime.tiles"
    # Its tables, permissions and migrations were released under this label.
    label = "puzzle_runtime"
    verbose_name = pgettext_lazy("admin section", "Play")

    def ready(self) -> None:
        from puzzle_runtime.tiles.props import ASSET_KINDS
        from puzzle_runtime.tiles.results import REWARD_KIND
        from tilelight.wallet import managers, reasons

        import_module("puzzle_runtime.tiles.receivers")
        for prop, asset_kind in ASSET_KINDS.items():
            reasons.register(asset_kind, prop.label)
        reasons.register(
            REWARD_KIND,
            _("First clear"),
            detailed=_("A first clear in “%(work)s”"),
            how_to_earn=_(
                "Clear a new level in someone else's work, or have a player clear one of yours: "
                "1 point each, up to 10 a day."
            ),
        )
        managers.allow("puzzle_runtime.view_heldscore", "puzzle_runtime.review_heldscore")
