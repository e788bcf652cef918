from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class LeaderboardsConfig(AppConfig):
    name = "puzzle_runtime.leaderboards"
    label = "leaderboards"

    def ready(self) -> None:
        from puzzle_runtime.leaderboards import tallies

        import_module("puzzle_runtime.leaderboards.receivers")
        post_migrate.connect(tallies.install, sender=self)
