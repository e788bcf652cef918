"""Throwaway PostgreSQL, PgBouncer and Redis servers on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Self

import psycopg
import redis

from support.programs import free_port, require, wait_until


class Server(ABC):
    """Use as a context manager. `stop()` and `start()` restart it on the same port and data."""

    stop_signal = signal.SIGTERM
    user: str | None = None
    url: str

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tilelight-server-"))

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self.process = subprocess.Popen(
            self.command(),
            user=self.user,
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(self.answers, timeout=60)

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    @abstractmethod
    def command(self) -> list[str]: ...

    @abstractmethod
    def answers(self) -> bool: ...

    def _leave_root(self) -> None:
        """PostgreSQL and PgBouncer refuse to run as root."""
        if os.geteuid() == 0:
            self.user = "nobody"
            shutil.chown(self.folder, self.user)


class Postgres(Server):
    stop_signal = signal.SIGINT

    def __init__(self, *options: str) -> None:
        folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = Path(require("initdb", package="postgresql", also_in=folders))
        super().__init__()
        self.program = str(initdb.with_name("postgres"))
        self.options = options or ("fsync=off",)
        self.url = f"postgres://tilelight@127.0.0.1:{self.port}/postgres"
        self._leave_root()
        flags = ["--username=tilelight", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        subprocess.run(
            [initdb, *flags, "--no-sync", "data"],
            user=self.user,
            cwd=self.folder,
            check=True,
            capture_output=True,
        )

    def command(self) -> list[str]:
        options = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=200"]
        flags = [f"--{option}" for option in [*options, *self.options]]
        return [self.program, "-D", "data", "-p", str(self.port), *flags]

    def answers(self) -> bool:
        return _accepts_connections(self.url)


class PgBouncer(Server):
    """In transaction mode, in front of every database of `postgres`."""

    stop_signal = signal.SIGKILL

    def __init__(self, postgres: Postgres) -> None:
        self.program = require("pgbouncer", package="pgbouncer", also_in=[Path("/usr/sbin")])
        super().__init__()
        self.url = f"postgres://tilelight@127.0.0.1:{self.port}/postgres"
        self._leave_root()
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={postgres.port} user=tilelight",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {self.port}",
            "unix_socket_dir =",
            "auth_type = any",
            "pool_mode = transaction",
            # Code that relies on session state then fails every time, not only under load.
            "server_reset_query_always = 1",
        ]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")

    def command(self) -> list[str]:
        return [self.program, "pgbouncer.ini"]

    def answers(self) -> bool:
        return _accepts_connections(self.url)


class Redis(Server):
    def __init__(self) -> None:
        self.program = require("redis-server", package="redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url) as client:
                return bool(client.ping())
        except redis.ConnectionError:
            return False


def _accepts_connections(url: str) -> bool:
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True
