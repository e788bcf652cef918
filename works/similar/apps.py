from django.apps import AppConfig


class SimilarConfig(AppConfig):
    name = "works.similar"
    label = "similar"

    def ready(self) -> None:
        from works.similar import receivers  # noqa: F401
