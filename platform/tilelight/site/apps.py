from importlib import import_module

from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class SiteConfig(AppConfig):
    name = "tilelight.site"
    label = "site"
    verbose_name = _("Your site")

    def ready(self) -> None:
        import_module("tilelight.site.receivers")
        autodiscover_modules("hooks")
