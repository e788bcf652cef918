from importlib import import_module

from django.apps import AppConfig


class OpsConfig(AppConfig):
    name = "tilelight.ops"
    label = "tilelight"

    def ready(self) -> None:
        # `shared_task` binds to whichever Celery app exists, so ours must exist in every process.
        import_module("tilelight.celery")
        import_module("tilelight.ops.checks")
