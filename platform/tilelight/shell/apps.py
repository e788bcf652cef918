from django.apps import AppConfig


class ShellConfig(AppConfig):
    name = "tilelight.shell"
    label = "shell"
