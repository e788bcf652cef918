"""Finding programs, giving them ports and waiting for them."""

import shutil
import socket
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[1]

Value = TypeVar("Value")


class MissingProgram(Exception):
    """A test that raises this is skipped, except in CI."""


def require(*names: str, package: str, also_in: Iterable[Path] = ()) -> str:
    """The path of the first program found, or an error that says how to get it."""
    for folder in [None, *also_in]:
        for name in names:
            if found := shutil.which(name, path=folder):
                return found
    raise MissingProgram(
        f"{names[0]} is not on PATH. On Debian or Ubuntu: sudo apt install {package}"
    )


def require_node() -> str:
    return require("node", package="nodejs npm")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], Value], timeout: float = 30) -> Value:
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{condition} was still false after {timeout} s"
        time.sleep(0.02)
    return value
