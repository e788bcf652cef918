"""Tells open sockets what happened. A push can be lost, so none carries the only copy."""

import asyncio
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from redis import RedisError

from tilelight.web import optional_redis

# Set while this process serves sockets. The in-memory layer is not thread-safe.
server_loop: asyncio.AbstractEventLoop | None = None


def push(group: str, message: dict[str, Any]) -> None:
    """Send to a group's sockets once the current transaction has committed."""
    transaction.on_commit(lambda: _send(group, message))


def _send(group: str, message: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    if settings.REDIS_URL:
        # What the layer's `group_send` publishes, without a visit to an event loop.
        with suppress(RedisError), optional_redis.resting_after_errors():
            redis = optional_redis.client(settings.REDIS_URL)
            redis.publish(f"asgi__group__{group}", layer.serialize(message))
    elif server_loop is not None:
        asyncio.run_coroutine_threadsafe(layer.group_send(group, message), server_loop)
