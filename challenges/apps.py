from importlib import import_module

from django.apps import AppConfig
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _


class ChallengesConfig(AppConfig):
    name = "challenges"
    verbose_name = _("Daily beacon")

    def ready(self) -> None:
        from challenges.achievements.catalogue import ACHIEVEMENTS
        from challenges.daily.results import REWARD_KIND
        from tilelight.wallet import reasons

        import_module("challenges.receivers")
        reasons.register(
            REWARD_KIND,
            _("Daily beacon"),
            detailed=_("The daily beacon of %(date)s"),
            how_to_earn=_(
                "Meet the daily beacon's goal for 2 to 5 points, and unlock the achievements "
                "on your profile for a few more."
            ),
        )
        # A kind each, so that the history names the achievement in its reader's language.
        for achievement in ACHIEVEMENTS.values():
            label = format_lazy(_("Achievement: {name}"), name=achievement.name)
            reasons.register(achievement.asset_kind, label)
