from django.apps import AppConfig


class SearchConfig(AppConfig):
    name = "works.search"
    label = "search"
