"""The real ASGI application under uvicorn, in this process: the ORM and `clock` reach it."""

import threading

import pytest
import uvicorn

from support.programs import free_port, wait_until
from tilelight.ops.jobs import EmbeddedWorker
from tilelight.web.server.application import build_application, uvicorn_options


class Site:
    def __init__(self, server, port):
        self.server = server
        self.url = f"http://127.0.0.1:{port}"
        self.socket_url = f"ws://127.0.0.1:{port}"

    def is_idle(self):
        return not self.server.server_state.tasks


@pytest.fixture(scope="session")
def running_site(django_db_setup):
    port = free_port()
    application = build_application(embedded_worker=False)
    server = uvicorn.Server(uvicorn.Config(application, port=port, **uvicorn_options()))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    wait_until(lambda: server.started)
    yield Site(server, port)
    server.should_exit = True
    thread.join()


@pytest.fixture
def site(running_site, transactional_db):
    """Requests' jobs run on background threads. Periodic tasks do not run: call them."""
    worker = EmbeddedWorker()
    worker.start()
    yield running_site
    wait_until(running_site.is_idle)
    worker.stop()
