"""Serves HTTP through Django's WSGI handler, which is several times faster than its ASGI one.

The event loop receives the whole request before a thread handles it, and sends the whole response
after the thread has finished. So a slow client holds a spooled file, never a thread.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, MutableMapping
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.util import FileWrapper

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from tilelight.api.refusals import as_refusal, error_json
from tilelight.errors import Malformed, Refusal, TooLarge
from tilelight.web.server.turns import Turns

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[MutableMapping[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

BLOCK_BYTES = 256 * 1024
SPOOL_BYTES = 2**20
IDLE_TIMEOUT_S = 60


class _ClientLeft(Exception):
    pass


class HttpBridge:
    def __init__(self, wsgi_app: Callable[..., Any], *, threads: int, at_once: int) -> None:
        self._wsgi_app = wsgi_app
        self._turns = Turns(threads=threads, at_once=at_once)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(SPOOL_BYTES) as body, SpooledTemporaryFile(SPOOL_BYTES) as reply:
            try:
                await _receive_body(scope, receive, body)
                respond = partial(self._respond, _environ(scope, body), reply)
                status, headers = await self._turns.run(respond)
            except _ClientLeft:
                return
            except (Refusal, OSError) as error:
                with translation.override(_language(scope)):
                    refusal = as_refusal(error)
                if refusal is None:
                    raise
                await _refuse(refusal, send)
                return
            await _send_reply(status, headers, reply, send)

    def _respond(self, environ: dict[str, Any], reply: IO[bytes]) -> tuple[int, Headers]:
        status, headers = 500, Headers()

        def start_response(line: str, pairs: list[tuple[str, str]], exc_info: Any = None) -> None:
            nonlocal status, headers
            status = int(line[:3])
            headers = [(k.lower().encode("latin1"), v.strip().encode("latin1")) for k, v in pairs]

        chunks = self._wsgi_app(environ, start_response)
        try:
            for chunk in chunks:
                reply.write(chunk)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        return status, headers


async def _receive_body(scope: Scope, receive: Receive, body: IO[bytes]) -> None:
    headers = dict(scope["headers"])
    if scope["method"] == "GET" and not headers.keys() & {b"content-length", b"transfer-encoding"}:
        return
    is_upload = headers.get(b"content-type", b"").lower().startswith(b"multipart/")
    limit = settings.MAX_UPLOAD_BODY_BYTES if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    advertised = settings.MAX_PICTURE_BYTES if is_upload else limit
    size, more = int(headers.get(b"content-length", 0)), True
    while more and size <= limit:
        try:
            async with asyncio.timeout(IDLE_TIMEOUT_S):
                message = await receive()
        except TimeoutError:
            with translation.override(_language(scope)):
                reason = _("The request's body stopped arriving.")
            raise Malformed("incomplete_body", reason) from None
        if message["type"] == "http.disconnect":
            raise _ClientLeft
        body.write(message.get("body", b""))
        size, more = body.tell(), message.get("more_body", False)
    if size > limit:
        with translation.override(_language(scope)):
            reason = _("That is over %(size)s MB. Send something smaller.")
        raise TooLarge(message=reason % {"size": advertised // 2**20})


def _language(scope: Scope) -> str:
    """The reader's language, for a refusal that never reaches Django's middleware."""
    headers, request = dict(scope["headers"]), HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin1")
    return translation.get_language_from_request(request)


def _environ(scope: Scope, body: IO[bytes]) -> dict[str, Any]:
    # In WSGI, "X_Forwarded_For" and "X-Forwarded-For" would be the same header.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    environ: dict[str, Any] = dict(build_environ({**scope, "headers": headers}, body))  # type: ignore[arg-type, typeddict-item]
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = _without_charsets(environ["CONTENT_TYPE"])
    environ["CONTENT_LENGTH"] = str(body.tell())
    environ["wsgi.file_wrapper"] = lambda file, size=0: FileWrapper(file, BLOCK_BYTES)
    body.seek(0)
    return environ


def _without_charsets(content_type: str) -> str:
    """All text is UTF-8. Django would decode by any codec that the sender names, even "zlib"."""
    boundary = re.search(r";\s*boundary=[^;]*", content_type, re.IGNORECASE)
    return content_type.partition(";")[0] + (boundary[0] if boundary else "")


async def _send_reply(status: int, headers: Headers, reply: IO[bytes], send: Send) -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    size, more = reply.tell(), True
    reply.seek(0)
    while more:
        block = reply.read(BLOCK_BYTES)
        more = reply.tell() < size
        await send({"type": "http.response.body", "body": block, "more_body": more})


async def _refuse(refusal: Refusal, send: Send) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps(error_json(refusal)).encode()})
