"""Tells open sockets what happened. A push can be lost, so none carries the only copy."""

import asyncio
import logging
import threading
from concurrent import futures
from functools import cache
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

SEND_TIMEOUT_S = 2
KEEP_PACE_S = 0.25

# Set while this process serves sockets. The in-memory layer is not thread-safe, and the Redis
# layer keeps its connections per loop, so every send is handed to one loop.
server_loop: asyncio.AbstractEventLoop | None = None


def push(group: str, message: dict[str, Any]) -> None:
    """Send to a group's sockets once the current transaction has committed."""
    transaction.on_commit(lambda: _hand_over(group, message))


def _hand_over(group: str, message: dict[str, Any]) -> None:
    if server_loop is not None:
        sent = asyncio.run_coroutine_threadsafe(_send(group, message), server_loop)
        if settings.REDIS_URL:
            # The layer publishes one at a time. Threads that never waited would outrun it on a
            # busy site, until pushes timed out in its queue.
            futures.wait([sent], timeout=KEEP_PACE_S)
    elif settings.REDIS_URL:
        # Waited for, since a command may exit right afterwards.
        asyncio.run_coroutine_threadsafe(_send(group, message), _own_loop()).result()


async def _send(group: str, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(SEND_TIMEOUT_S):
            await layer.group_send(group, message)
    except Exception as error:
        logger.warning("A push was lost: %r", error)


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="pushes", daemon=True).start()
    return loop
