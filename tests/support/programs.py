"""Programs that some tests need, and how to wait for them."""

import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def require(*names, package, also_in=()):
    """The path of the first program found, or a skip that says how to get it."""
    for folder in [None, *also_in]:
        for name in names:
            if found := shutil.which(name, path=folder):
                return found
    pytest.skip(f"{names[0]} is not on PATH. On Debian or Ubuntu: sudo apt install {package}")


def require_node():
    return require("node", package="nodejs npm")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, timeout=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{condition} was still false after {timeout} s"
        time.sleep(0.02)
    return value
