"""An HTTP client that costs little, since it shares its cores with the server that it measures."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

REPLY_TIMEOUT_S = 120


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Any = None

    @cached_property
    def content(self) -> bytes:
        return b"" if self.body is None else json.dumps(self.body).encode()

    @cached_property
    def wire(self) -> bytes:
        headers = {"Host": "127.0.0.1", **self.headers, "Content-Length": len(self.content)}
        if self.content:
            headers["Content-Type"] = "application/json"
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{self.method} {self.path} HTTP/1.1\r\n{lines}\r\n".encode() + self.content


@dataclass(frozen=True)
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def send(self, call: Call) -> bytes:
        """The reply's body. An error stops the run, since errors would look fast."""
        self.writer.write(call.wire)
        async with asyncio.timeout(REPLY_TIMEOUT_S):
            head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
            length = head.partition(b"\r\ncontent-length:")[2].partition(b"\r\n")[0]
            body = await self.reader.readexactly(int(length or 0))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{call.method} {call.path}: {head[:12]!r} {body[:300]!r}")
        return body


@asynccontextmanager
async def connect(port: int) -> AsyncIterator[Connection]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Connection(reader, writer)
    finally:
        writer.close()


async def send_all(port: int, calls: Sequence[Call], *, connections: int) -> None:
    """Each connection sends the next call as soon as it has its reply."""
    waiting = iter(calls)

    async def work() -> None:
        async with connect(port) as connection:
            for call in waiting:
                await connection.send(call)

    await asyncio.gather(*(work() for _ in range(connections)))
