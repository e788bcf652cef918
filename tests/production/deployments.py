"""Sites run as an operator runs them: real commands, in processes of their own."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import httpx
import psycopg

from support.programs import ROOT, free_port, wait_until

PATIENCE_S = 240

_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "TMPDIR")


class Process:
    """A long-running command. It leads a process group, so that its children end with it."""

    def __init__(self, command, env, log, url=None):
        self.command, self.env, self.log, self.url = command, env, log, url
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self.popen = subprocess.Popen(
                self.command, env=self.env, stdout=log, stderr=log, start_new_session=True
            )

    def ready(self):
        wait_until(self._answers, PATIENCE_S)
        return self

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()

    def records(self):
        return [json.loads(line) for line in self.log.read_text().splitlines() if line[:1] == "{"]

    def health(self):
        return httpx.get(f"{self.url}/healthz", timeout=PATIENCE_S, trust_env=False)

    def _answers(self):
        assert self.popen.poll() is None, self.log.read_text()
        try:
            return self.health().status_code == 200
        except httpx.TransportError:
            return False


class Deployment:
    """One machine's data folder and variables. Use it as a context manager."""

    def __init__(self, folder, *, static=None, program=None, **variables):
        self.program = program or [sys.executable, ROOT / "manage.py"]
        self.folder, self.data = folder, folder / "data"
        self.data.mkdir(parents=True, exist_ok=True)
        if static:  # Collecting takes seconds, so sites share the result.
            (self.data / "static").symlink_to(static)
        self.env = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            "TILELIGHT_DATA_DIR": str(self.data),
            "TILELIGHT_LOG_FORMAT": "json",
            "TILELIGHT_MIN_MOVE_MS": "0",
            "TILELIGHT_RATE_LIMITS": "off",
            **variables,
        }
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()

    def command(self, *arguments):
        return [*map(str, [*self.program, *arguments])]

    def run(self, *arguments, check=True, **variables):
        result = subprocess.run(
            self.command(*arguments),
            env={**self.env, **variables},
            capture_output=True,
            text=True,
            timeout=PATIENCE_S,
        )
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    def start(self, command, url=None):
        log = self.folder / f"process-{len(self.processes)}.log"
        self.processes.append(Process(command, self.env, log, url))
        return self.processes[-1]

    def serve(self, *options, within=()):
        port = free_port()
        command = [*within, *self.command("serve", "--port", port, *options)]
        return self.start(command, f"http://127.0.0.1:{port}")

    def worker(self):
        return self.start(self.command("worker", "--concurrency", 1))

    def sql(self, statement, *values):
        if url := self.env.get("DATABASE_URL"):
            with psycopg.connect(url) as connection:
                cursor = connection.execute(statement, values)
                return cursor.fetchall() if cursor.description else None
        path = self.data / "tilelight.sqlite3"
        with closing(sqlite3.connect(path, timeout=PATIENCE_S)) as connection, connection:
            return connection.execute(statement.replace("%s", "?"), values).fetchall()

    def count(self, rows, *values):
        return self.sql(f"SELECT COUNT(*) FROM {rows}", *values)[0][0]

    def run_out_of_time(self, run):
        """Changes the row alone, so the web processes' timers still wait for the old deadline."""
        self.sql(
            "UPDATE puzzle_runtime_attempt SET deadline_ms = started_at_ms + 1 WHERE run_id = %s",
            run["runId"],
        )


def new_database(postgres, name):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres.url.rpartition('/')[0]}/{name}"
