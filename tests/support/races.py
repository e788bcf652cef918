"""Runs calls at the same moment, each on its own thread and database connection."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connections

from tilelight.errors import Refusal


def race(calls):
    """Each call's result, or the refusal that it raised. Any other error fails the test."""
    calls = list(calls)
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
