"""Puts the site together as one ASGI application."""

import asyncio
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.urls import re_path
from whitenoise import WhiteNoise

from tilelight.ops.jobs import EmbeddedWorker
from tilelight.site import hooks
from tilelight.web import assets, pushes
from tilelight.web.server.http import HttpBridge, Receive, Scope, Send
from tilelight.web.sockets.limits import MAX_MESSAGE_BYTES


def build_application(*, embedded_worker: bool) -> Any:
    has_versioned_url = assets.collect()
    site = WhiteNoise(
        get_wsgi_application(),
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=lambda path, url: has_versioned_url,
    )

    async def lifespan(scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        pushes.server_loop = asyncio.get_running_loop()
        worker = EmbeddedWorker()
        if embedded_worker:
            worker.start()
            worker.start_schedule()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await asyncio.to_thread(worker.stop)
        pushes.server_loop = None
        await send({"type": "lifespan.shutdown.complete"})

    # SQLite works inside this process. PostgreSQL leaves a thread waiting, so others can run.
    at_once = 1 if connection.vendor == "sqlite" else 2
    routes: Any = [*hooks.sockets, re_path("", _no_such_socket)]  # type: ignore[arg-type]
    return ProtocolTypeRouter(
        {
            "http": HttpBridge(site, threads=settings.HTTP_THREADS, at_once=at_once),
            "websocket": URLRouter(routes),
            "lifespan": lifespan,
        }
    )


async def _no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


def uvicorn_options() -> dict[str, Any]:
    return {
        "log_config": None,
        "access_log": False,
        "server_header": False,
        "lifespan": "on",
        "proxy_headers": bool(settings.TRUSTED_PROXIES),
        "forwarded_allow_ips": settings.TRUSTED_PROXIES,
        "ws_max_size": MAX_MESSAGE_BYTES,
        # A compressor costs more memory per socket than everything else together.
        "ws_per_message_deflate": False,
        "timeout_graceful_shutdown": 5,
    }
