from django.apps import AppConfig


class PuzzleRuntimeConfig(AppConfig):
    name = "puzzle_runtime"
    label = "puzzle_runtime"
