from django.apps import AppConfig


class SimilarConfig(AppConfig):
    name = "works.similar"
    label = "similar"
