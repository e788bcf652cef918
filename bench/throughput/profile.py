"""Where each measured request spends its time, without the web server around it."""

import cProfile
import io
import pstats
import time
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any
from wsgiref.util import setup_testing_defaults

from django.core.wsgi import get_wsgi_application
from django.db import connection

from bench.bulk import analyse
from bench.client import Call
from bench.scratch import Site
from bench.throughput.cases import tilelight_cases
from support.programs import ROOT

CALLS = 60
WARM_UP_CALLS = 3
FUNCTIONS_SHOWN = 14
# These wrap the whole request, so their share is always about 100%.
_AROUND_EVERYTHING = ("/bench/", "/middleware.py", "/.venv/")


def measure(site: Site, size: float) -> None:
    count = max(5, round(CALLS * size))
    cases = tilelight_cases(WARM_UP_CALLS + 2 * count + 1)
    application: Any = get_wsgi_application()
    analyse()

    def send(calls: Iterable[Call]) -> None:
        for call in calls:
            reply = application(_environ(call), lambda *status_and_headers: None)
            reply.close()
            assert reply.status_code < 300, (call.path, reply.status_code)

    print(f"\nThe {site}: shares of Python's CPU time under cProfile, callees included")
    for case in cases:
        send(islice(case.calls, WARM_UP_CALLS))
        statements = _count_statements(send, islice(case.calls, 1))
        started = time.thread_time()
        send(islice(case.calls, count))
        cpu_ms = (time.thread_time() - started) * 1000 / count
        with cProfile.Profile(time.thread_time) as profile:
            send(islice(case.calls, count))
        print(f"\n{case.name}: {cpu_ms:.2f} ms, {statements} SQL statements")
        for share, name in _our_functions(profile)[:FUNCTIONS_SHOWN]:
            print(f"  {share:4.0%}  {name}", flush=True)


def _environ(call: Call) -> dict[str, Any]:
    path, _mark, query = call.path.partition("?")
    environ = {
        "REQUEST_METHOD": call.method,
        "PATH_INFO": path,
        "QUERY_STRING": query,
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(call.content)),
        "wsgi.input": io.BytesIO(call.content),
        **{f"HTTP_{name.upper().replace('-', '_')}": text for name, text in call.headers.items()},
    }
    setup_testing_defaults(environ)
    return environ


def _count_statements(send: Callable[[Iterable[Call]], None], calls: Iterable[Call]) -> int:
    statements = []

    def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        send(calls)
    return len(statements)


def _our_functions(profile: cProfile.Profile) -> list[tuple[float, str]]:
    stats: Any = pstats.Stats(profile)
    shares = [
        (with_callees / stats.total_tt, f"{Path(file).relative_to(ROOT)}: {name}")
        for (file, _line, name), (*_counts, with_callees, _callers) in stats.stats.items()
        if Path(file).is_relative_to(ROOT) and not any(part in file for part in _AROUND_EVERYTHING)
    ]
    return sorted(shares, reverse=True)
