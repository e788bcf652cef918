import platform
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from tilelight.celery import app
from tilelight.ops import jobs


class Command(BaseCommand):
    help = "Run background jobs and their schedule: a Celery worker with beat. Run any number."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, help="jobs at once")

    def handle(self, *, concurrency: int, **options: Any) -> None:
        if platform.system() == "Windows":
            raise CommandError(
                "Celery's worker and beat do not run together on Windows. Unset REDIS_URL, so "
                "that `serve` runs the jobs itself, or run the worker in WSL or a container."
            )
        if not settings.REDIS_URL:
            raise CommandError(
                "A worker needs REDIS_URL. Without it, `serve` runs the jobs itself."
            )
        if concurrency < 1:
            raise CommandError("--concurrency must be at least 1.")
        call_command("migrate", interactive=False, verbosity=0)
        # The processes that Celery forks must not inherit a connection.
        connection.close()
        if hasattr(connection, "close_pool"):
            connection.close_pool()
        self.stdout.write(f"The worker runs {concurrency} jobs at once.")
        self.stdout.flush()
        app.worker_main(
            [
                *("--quiet", "worker", f"--concurrency={concurrency}"),
                f"--queues={app.conf.task_default_queue},{jobs.PERIODIC_QUEUE}",
                *("--beat", "--scheduler=tilelight.ops.beat.SharedScheduler"),
                # Workers share nothing but the queue, so they need not find each other.
                *("--without-gossip", "--without-mingle", "--without-heartbeat"),
            ]
        )
