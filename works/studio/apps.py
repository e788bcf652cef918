from django.apps import AppConfig


class StudioConfig(AppConfig):
    name = "works.studio"
    label = "studio"
