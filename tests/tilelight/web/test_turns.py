"""Requests take turns, and a stalled one holds up no other."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from tilelight.web.server import http, turns


class Site:
    """Its `/stall` waits until it is released."""

    def __init__(self, threads):
        self.paths, self.released = [], threading.Event()
        self.bridge = http.HttpBridge(self.respond, threads=threads, at_once=1)

    def respond(self, environ, start_response):
        self.paths.append(environ["PATH_INFO"])
        if environ["PATH_INFO"] == "/stall":
            self.released.wait(20)
        if environ["PATH_INFO"] == "/broken":
            raise KeyError
        start_response("200 OK", [])
        return [b""]

    def get(self, path):
        async def receive():
            return {"type": "http.request"}

        async def send(message):
            pass

        scope = {"type": "http", "method": "GET", "path": path, "headers": []}
        scope |= {"query_string": b"", "http_version": "1.1"}
        return asyncio.create_task(self.bridge(scope, receive, send))


def run(coroutine):
    # The browser tests keep an event loop running on the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, coroutine).result()


def test_a_slow_request_gives_up_its_turn(monkeypatch):
    monkeypatch.setattr(turns, "IDLE_BELOW", 0)

    async def visit():
        site = Site(threads=2)
        stalled = site.get("/stall")
        await site.get("/next")
        assert not stalled.done()
        site.released.set()
        await stalled

    run(visit())


def test_requests_that_leave_the_process_idle_all_get_a_thread(monkeypatch):
    monkeypatch.setattr(turns, "TURN_S", 3600)

    async def visit():
        site = Site(threads=4)
        stalled = [site.get("/stall") for _ in range(3)]
        await site.get("/next")
        assert not any(each.done() for each in stalled)
        site.released.set()
        await asyncio.gather(*stalled)

    run(visit())


def test_a_reply_does_not_wait_for_the_next_request_on_its_thread():
    async def visit():
        site = Site(threads=1)
        quick, stalled = site.get("/quick"), site.get("/stall")
        await quick
        assert not stalled.done()
        site.released.set()
        await stalled

    run(visit())


def test_an_error_reaches_its_own_request_alone():
    async def visit():
        site = Site(threads=1)
        paths = ["/first", "/broken", "/last"]
        outcomes = await asyncio.gather(*map(site.get, paths), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [type(None), KeyError, type(None)]

    run(visit())


def test_a_request_that_is_cancelled_before_it_gets_a_thread_never_runs():
    async def visit():
        site = Site(threads=1)
        stalled = site.get("/stall")
        await asyncio.sleep(0)
        cancelled = site.get("/cancelled")
        await asyncio.sleep(0.1)
        cancelled.cancel()
        await asyncio.wait([cancelled])
        site.released.set()
        await asyncio.gather(stalled, site.get("/next"))
        assert site.paths == ["/stall", "/next"]

    run(visit())
