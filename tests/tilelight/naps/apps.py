from django.apps import AppConfig


class NapsConfig(AppConfig):
    name = "tests.tilelight.naps"
    mode_id = "naps"
    title = "Naps"
    summary = "Nothing happens."
