from django.apps import AppConfig


class IdleConfig(AppConfig):
    name = "tests.tilelight.shell.idle"
    mode_id = "idle"
    title = "Idle"
    summary = "Nothing happens."
