import logging
import os
import platform
import shlex
import socket
import sys
import threading
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection, connections

from tilelight.accounts.models import User
from tilelight.site import hooks
from tilelight.web import assets
from tilelight.web.server.application import uvicorn_options

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrate the database and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for the whole network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="web processes")
        parser.add_argument("--demo", action="store_true", help="add the demo works")

    def handle(self, *, host: str, port: int, workers: int, demo: bool, **options: Any) -> None:
        _check_workers(workers)
        _check_port(host, port)
        call_command("migrate", interactive=False, verbosity=0)
        assets.collect()
        self._print_addresses(host, port)
        connections.close_all()
        if demo:
            threading.Thread(target=_load_demo, name="demo", daemon=True).start()
        _allow_many_sockets()
        uvicorn.run(
            "tilelight.asgi:application",
            host=host,
            port=port,
            workers=workers,
            loop=_event_loop(),
            # By default a process that a busy machine stalls for 5 s is killed as hung.
            timeout_worker_healthcheck=60,
            **uvicorn_options(),
        )

    def _print_addresses(self, host: str, port: int) -> None:
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = settings.SITE_URL or f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
        self.stdout.write(f"Tilelight is at {address}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if not User.objects.filter(is_superuser=True).exists():
            self.stdout.write(f"To become admin, run: {_this_command()} createsuperuser")
        self.stdout.write(f"The admin is at {address}/admin/")
        if settings.REDIS_URL:
            self.stdout.write(f"Pictures are cut by a worker. Run: {_this_command()} worker")
        self.stdout.flush()


def _event_loop() -> str:
    # Windows' default loop closes the listening socket when accepting one connection fails.
    return "asyncio:SelectorEventLoop" if platform.system() == "Windows" else "auto"


def _this_command() -> str:
    """How to run another command against this same site."""
    words = [sys.executable, sys.argv[0]] if Path(sys.argv[0]).suffix == ".py" else [sys.argv[0]]
    if "TILELIGHT_DATA_DIR" in os.environ:
        words = ["env", f"TILELIGHT_DATA_DIR={settings.DATA_DIR}", *words]
    return shlex.join(words)


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise CommandError("--workers must be at least 1.")
    if workers > 1 and not (connection.vendor == "postgresql" and settings.REDIS_URL):
        raise CommandError(
            "Several workers need PostgreSQL and Redis: set DATABASE_URL and REDIS_URL. "
            "Without them pushes and jobs live inside one process, so use --workers 1."
        )


def _check_port(host: str, port: int) -> None:
    """Fail before printing an address that another program is using."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}:{port} ({error}). Try another --port."
        ) from None


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be the limit on players."""
    with suppress(ImportError, OSError, ValueError):
        import resource  # Not on Windows.

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def _load_demo() -> None:
    try:
        for load in hooks.load_demo:
            load()
    except Exception:
        logger.exception("The demo works could not be loaded")
    finally:
        connections.close_all()
