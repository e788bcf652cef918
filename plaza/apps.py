from django.apps import AppConfig


class PlazaConfig(AppConfig):
    name = "plaza"
    label = "plaza"

    def ready(self) -> None:
        from plaza import receivers  # noqa: F401
