from importlib import import_module

from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "puzzle_runtime.rooms"
    label = "rooms"

    def ready(self) -> None:
        import_module("puzzle_runtime.rooms.receivers")
