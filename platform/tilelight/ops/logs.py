"""Log lines as text for people or as JSON for collectors, and a line for each request."""

import json
import logging
import re
import time
from collections.abc import Awaitable, Callable, MutableMapping
from datetime import UTC, datetime
from typing import Any

Message = MutableMapping[str, Any]
Application = Callable[..., Awaitable[None]]

request_logger = logging.getLogger("tilelight.requests")

# Whoever reads the address in a reset or confirmation mail, or an invitation, can use it.
_MAILED_KEY = re.compile(r"(/accounts/(?:password/reset/key|confirm-email|invitation)/)[^/\s\"]+")


def logging_config(*, style: str, level: str, requests: bool) -> dict[str, Any]:
    formatter = JsonFormatter if style == "json" else TextFormatter
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": formatter}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["console"], "level": level.upper()},
        "loggers": {
            "django": {"handlers": [], "level": "ERROR"},
            request_logger.name: {"level": "INFO" if requests else "WARNING"},
        },
    }


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _MAILED_KEY.sub(r"\1...", super().format(record))


class JsonFormatter(logging.Formatter):
    """One object a line. A record adds keys of its own with `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return _MAILED_KEY.sub(r"\1...", json.dumps(line, default=str))


def with_request_lines(application: Application) -> Application:
    """Wraps the whole server, so that static files and refused bodies get their line too."""

    async def logged(scope: Message, receive: Any, send: Application) -> None:
        if scope["type"] != "http":
            await application(scope, receive, send)
            return
        started = time.perf_counter()
        status, size = None, 0

        async def watch(message: Message) -> None:
            nonlocal status, size
            status = message.get("status", status)
            size += len(message.get("body", b""))
            await send(message)

        try:
            await application(scope, receive, watch)
        finally:
            _log_request(scope, status, size, time.perf_counter() - started)

    return logged


def _log_request(scope: Message, status: int | None, size: int, seconds: float) -> None:
    fields = {
        "method": scope["method"],
        # Still percent-encoded, so that it cannot break the line, and without the query.
        "path": scope["raw_path"].decode("latin1"),
        "status": status,
        "bytes": size,
        "ms": round(seconds * 1000, 1),
        "address": (scope.get("client") or [None])[0],
    }
    request_logger.info(
        "%(method)s %(path)s %(status)s %(ms)s ms", fields, extra={"fields": fields}
    )
