"""Tells open sockets what happened. A push can be lost, so clients must be able to refetch."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from typing import Any

import redis
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from tilelight.web import optional_redis

SEND_TIMEOUT_S = 2

# Set while this process serves sockets. The in-memory layer is not thread-safe.
server_loop: asyncio.AbstractEventLoop | None = None


def push(group: str, message: dict[str, Any]) -> None:
    """Send to a group's sockets once the current transaction has committed."""
    transaction.on_commit(lambda: _send(group, message))


def _send(group: str, message: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    if settings.REDIS_URL:
        with suppress(redis.RedisError), optional_redis.skipped_after_errors():
            _run_and_wait(layer.group_send(group, message))
    elif server_loop is not None:
        asyncio.run_coroutine_threadsafe(layer.group_send(group, message), server_loop)


def _run_and_wait(sending: Coroutine[Any, Any, None]) -> None:
    """Waiting keeps one thread's pushes in order."""
    future = asyncio.run_coroutine_threadsafe(sending, _sending_loop(os.getpid()))
    try:
        future.result(SEND_TIMEOUT_S)
    except TimeoutError as error:
        future.cancel()
        raise redis.TimeoutError("A push took too long.") from error


@cache
def _sending_loop(pid: int) -> asyncio.AbstractEventLoop:
    """One for each process. `async_to_sync` would make a loop and a connection for every push."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="pushes", daemon=True).start()
    return loop
