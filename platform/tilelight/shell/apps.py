from django.apps import AppConfig


class ShellConfig(AppConfig):
    name = "tilelight.shell"
    label = "shell"

    def ready(self) -> None:
        from tilelight.shell import receivers, registry  # noqa: F401

        registry.check_modes()
