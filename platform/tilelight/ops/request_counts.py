"""Counts requests for /metrics.

Each process adds its counts to the cache once a second. Several processes share that cache, on
one machine or many, so any of them can report the whole site's counts.
"""

import threading
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

KINDS = ("page", "api", "picture")
STATUSES = ("2xx", "3xx", "4xx", "5xx")
BUCKETS_S = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, float("inf"))
_SHARE_AFTER_S = 1

_unshared: Counter[tuple[str, str]] = Counter()
_lock = threading.Lock()


def count_requests(get_response: View) -> View:
    if not settings.METRICS_TOKEN:
        raise MiddlewareNotUsed

    def counted(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        if request.path not in ("/metrics", "/healthz"):
            _count(_kind(request.path), response.status_code, time.perf_counter() - started)
        return response

    return counted


def totals(kind: str) -> dict[str, int]:
    """The count for each status and each bucket, and the `microseconds` that all of them took."""
    _share()
    names = [*STATUSES, *map(str, BUCKETS_S), "microseconds"]
    found = cache.get_many([_key(kind, name) for name in names])
    return {name: found.get(_key(kind, name), 0) for name in names}


def _kind(path: str) -> str:
    return {"api": "api", "pictures": "picture"}.get(path.split("/")[1], "page")


def _count(kind: str, status: int, seconds: float) -> None:
    with _lock:
        if not _unshared:
            timer = threading.Timer(_SHARE_AFTER_S, _share)
            timer.daemon = True
            timer.start()
        _unshared[kind, f"{status // 100}xx"] += 1
        _unshared[kind, str(BUCKETS_S[bisect_left(BUCKETS_S, seconds)])] += 1
        _unshared[kind, "microseconds"] += round(seconds * 1e6)


def _share() -> None:
    with _lock:
        counts = dict(_unshared)
        _unshared.clear()
    for (kind, name), count in counts.items():
        try:
            cache.incr(_key(kind, name), count)
        except ValueError:
            if not cache.add(_key(kind, name), count, None):
                cache.incr(_key(kind, name), count)


def _key(kind: str, name: str) -> str:
    return f"metrics:{kind}:{name}"
