from django.apps import AppConfig


class ShellConfig(AppConfig):
    name = "tilelight.shell"
    label = "shell"

    def ready(self) -> None:
        from tilelight.shell import registry

        registry.check_modes()
