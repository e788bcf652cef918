from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from tilelight.celery import app


class Command(BaseCommand):
    help = "Run background jobs and their schedule: a Celery worker with beat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, help="jobs at once")

    def handle(self, *, concurrency: int, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "A worker needs REDIS_URL. Without it, `serve` runs the jobs itself."
            )
        schedule = settings.DATA_DIR / "beat-schedule"
        app.worker_main(
            ["worker", "--beat", f"--schedule={schedule}", f"--concurrency={concurrency}"]
        )
