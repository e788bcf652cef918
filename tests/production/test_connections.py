"""What the site does with its PostgreSQL connections."""

import pytest

from tests.production.deployments import new_database

pytestmark = pytest.mark.xdist_group("production")

CHECKS = """
from contextlib import suppress
from django.db import Error, close_old_connections, connection
from tilelight.db.statements import execute

def request(sql):
    with suppress(Error):
        return execute(sql, [])

for name in ("plan_cache_mode", "random_page_cost"):
    print(request(f"SELECT current_setting('{name}')")[0][0])
with connection.kept_between_requests():
    close_old_connections()
    assert connection.connection
    request("SELECT pg_terminate_backend(pg_backend_pid())")
    close_old_connections()
    assert request("SELECT 1") == [(1,)]
assert connection.connection is None
"""


def test_an_operators_setting_wins_and_only_a_sound_connection_is_kept(deploy, postgres):
    site = deploy(DATABASE_URL=new_database(postgres, "kept"), PGOPTIONS="-c random_page_cost=3")
    printed = site.run("shell", "--command", CHECKS).stdout.split()
    assert printed[-2:] == ["force_generic_plan", "3"]
