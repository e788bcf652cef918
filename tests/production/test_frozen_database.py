"""A PostgreSQL that is stopped by SIGSTOP keeps its connections open, and answers nothing."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil

from support.programs import wait_until
from support.servers import Postgres
from tests.production.visitors import Visitor
from tilelight.db.postgres import liveness

# Far above the documented 10 s, because this tests that an answer comes, not how fast.
PATIENCE_S = 40


@contextmanager
def frozen(postgres):
    main = psutil.Process(postgres.process.pid)
    main.send_signal(signal.SIGSTOP)
    children = [child for child in main.children() if child.status() != psutil.STATUS_ZOMBIE]
    try:
        for child in children:
            child.send_signal(signal.SIGSTOP)
        yield
    finally:
        for process in [*children, main]:
            process.send_signal(signal.SIGCONT)


def test_every_request_gets_503_and_the_site_recovers(deploy):
    with Postgres() as postgres:
        web = deploy(DATABASE_URL=postgres.url).serve().ready()
        player = Visitor(web.url).as_guest()

        def status_of(path):
            return httpx.get(web.url + path, timeout=PATIENCE_S, trust_env=False).status_code

        # Many more requests than the site has threads.
        paths = ["/healthz", "/api/works/none", "/works/none"] * 20
        with frozen(postgres), ThreadPoolExecutor(len(paths)) as pool:
            assert set(pool.map(status_of, paths)) == {503}
        wait_until(lambda: status_of("/healthz") == 200)
        assert player.get("/api/me")["user"]["isGuest"]
        web.kill()


def test_a_slow_query_on_a_live_server_is_left_to_finish(postgres, monkeypatch):
    monkeypatch.setattr(liveness.WatchedConnection, "silence_s", 0.1)
    with liveness.WatchedConnection.connect(postgres.url) as connection:
        assert connection.execute("SELECT 7, pg_sleep(1)").fetchone()[0] == 7
