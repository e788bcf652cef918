"""Runs pytest on a throwaway PostgreSQL: `python -m tests.on_postgres [pytest arguments]`."""

import os
import subprocess
import sys

from support.programs import MissingProgram
from support.servers import Postgres

if __name__ == "__main__":
    try:
        server = Postgres()
    except MissingProgram as missing:
        print(f"SKIPPED the tests on PostgreSQL: {missing}")
        sys.exit(os.environ.get("CI") == "true")
    with server:
        command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
        sys.exit(subprocess.call(command, env={**os.environ, "TEST_DATABASE_URL": server.url}))
