from django.apps import AppConfig


class SearchConfig(AppConfig):
    name = "works.search"
    label = "search"

    def ready(self) -> None:
        from works.search import receivers  # noqa: F401
