from typing import Any

from django.core.management.base import BaseCommand, CommandError

from demo_works.loading import load_demo
from tilelight.errors import Refusal


class Command(BaseCommand):
    help = "Paint and publish the demo works. What is loaded already, or was removed, is skipped."

    def handle(self, **options: Any) -> None:
        self.stdout.write("Painting the demo works. This can take a minute.")
        try:
            added = load_demo()
        except Refusal as refusal:
            raise CommandError(refusal.message) from refusal
        self.stdout.write(f"Levels added: {added}.")
