"""A site behind a real PgBouncer in transaction mode."""

import pytest

from support.servers import PgBouncer, Redis
from tests.production.deployments import new_database
from tests.production.visitors import Visitor

pytestmark = pytest.mark.xdist_group("production")

HOLD_A_LOCK = """
from django.db import connection
from tilelight.accounts.models import User
from tilelight.db import locks

with locks.site_lock(locks.BACKUP), connection.cursor() as cursor:
    assert locks.is_held(locks.BACKUP)
    # A snapshot that is kept would block VACUUM and CREATE INDEX CONCURRENTLY.
    cursor.execute(
        "SELECT backend_xmin FROM pg_stat_activity"
        " WHERE state = 'idle in transaction' AND datname = current_database()"
    )
    assert cursor.fetchall() == [(None,)]
assert not locks.is_held(locks.BACKUP)
assert len(list(User.objects.iterator(chunk_size=1))) == 2
"""


@pytest.fixture(scope="module")
def pooled(postgres):
    """pooled(name) gives the variables of a site on a new database behind PgBouncer."""
    with PgBouncer(postgres) as bouncer:

        def variables(name):
            url = new_database(postgres, name).replace(f":{postgres.port}/", f":{bouncer.port}/")
            return {"DATABASE_URL": url, "TILELIGHT_PGBOUNCER": "on"}

        yield variables


def test_a_site_migrates_plays_backs_up_and_restores(deploy, pooled, tmp_path):
    with Redis() as redis:
        site = deploy(**pooled("pooled"), REDIS_URL=redis.url)
        web, worker = site.serve(), site.worker()  # Both migrate.
        work = Visitor(web.ready().url).as_account("creator").publish()
        player = Visitor(web.url).as_guest()
        run = player.start(work)
        player.act(run, "props", kind="hint")
        path = f"/api/runtime/puzzle/leaderboards/{player.clear(run)['currentLevel']['levelId']}"
        assert player.get(path)["me"]["rank"] == 1
        site.run("backup", tmp_path / "site.zip")
        assert [line for line in web.records() + worker.records() if line["level"] == "error"] == []
        web.kill()
        worker.kill()

    copy = deploy(**pooled("pooled_copy"))
    copy.run("restore", tmp_path / "site.zip")
    copy.run("audit_wallets")
    copy.run("shell", "--command", HOLD_A_LOCK)
    assert copy.count("wallet_entry") == site.count("wallet_entry") > 0


def test_without_the_setting_this_pooler_breaks_the_site(deploy, pooled):
    """The control: it shows that the test above can fail."""
    site = deploy(**{**pooled("pooled_control"), "TILELIGHT_PGBOUNCER": "off"})
    code = "from tilelight.db.statements import execute; [execute('SELECT 1', []) for _ in 'ab']"
    assert "prepared statement" in site.run("shell", "--command", code, check=False).stderr
