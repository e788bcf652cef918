from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WorksConfig(AppConfig):
    name = "works"
    label = "works"
    verbose_name = _("Works")

    def ready(self) -> None:
        import_module("works.receivers")
