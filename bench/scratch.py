"""A throwaway site: its data folder, its database and Redis, and Django set up on them."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connections

from support.programs import ROOT
from support.servers import Postgres, Redis, Server

SITE_KINDS = {"embedded": "SQLite, no Redis", "production": "PostgreSQL and Redis"}


@dataclass(frozen=True)
class Site:
    kind: str
    folder: Path
    backing_pids: list[int]
    """PostgreSQL's and Redis's, whose CPU time counts as the site's."""

    def __str__(self) -> str:
        return f"{self.kind} site ({SITE_KINDS[self.kind]})"


@contextmanager
def scratch_site(kind: str) -> Iterator[Site]:
    """Once in a process. Servers that it starts afterwards inherit the site."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tilelight-bench-")))
        servers: dict[str, Server] = {}
        if kind == "production":
            servers["DATABASE_URL"] = stack.enter_context(Postgres("fsync=on"))
            servers["REDIS_URL"] = stack.enter_context(Redis())
        for name in list(os.environ):
            if name.startswith("TILELIGHT_") or name in {"DATABASE_URL", "REDIS_URL", "EMAIL_URL"}:
                del os.environ[name]
        sys.path.insert(0, str(ROOT / "platform"))
        os.environ.update(
            {name: server.url for name, server in servers.items()},
            DJANGO_SETTINGS_MODULE="tilelight.settings",
            TILELIGHT_DATA_DIR=str(folder),
            TILELIGHT_RATE_LIMITS="off",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        stack.callback(connections.close_all)
        yield Site(kind, folder, [server.process.pid for server in servers.values()])


def measure_on_site(module: str, kind: str, size: float) -> None:
    with scratch_site(kind) as site:
        # Imported only now, because it imports models.
        import_module(module).measure(site, size)
