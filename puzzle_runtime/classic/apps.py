from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClassicConfig(AppConfig):
    name = "puzzle_runtime.classic"
    label = "classic"
    verbose_name = _("Classic jigsaws")

    def ready(self) -> None:
        import_module("puzzle_runtime.classic.receivers")
