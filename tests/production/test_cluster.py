"""Several web processes and workers on PostgreSQL and Redis are one site."""

import psutil
import pytest

from support.programs import wait_until
from tests.production.deployments import PATIENCE_S
from tests.production.visitors import Visitor, next_run

pytestmark = pytest.mark.xdist_group("production")


def test_a_failure_settled_by_a_worker_reaches_a_socket_on_another_web_process(cluster):
    player = Visitor(cluster.webs[0].url).as_guest()
    run = player.start(cluster.work)
    with player.watch(run, cluster.webs[1].url) as socket:
        assert next_run(socket)["currentLevel"]["remainingMs"] > PATIENCE_S * 1000
        cluster.site.run_out_of_time(run)
        level = next_run(socket)["currentLevel"]
    assert (level["status"], level["failReason"]) == ("failed", "timeout")


def test_a_pause_on_one_web_process_reaches_a_socket_on_the_other(cluster):
    player = Visitor(cluster.webs[0].url).as_guest()
    run = player.start(cluster.work)
    with player.watch(run, cluster.webs[1].url) as socket:
        assert next_run(socket)["currentLevel"]["pauseStartedAtMs"] is None
        player.act(run, "pause", paused=True)
        assert next_run(socket)["currentLevel"]["pauseStartedAtMs"] is not None


def test_a_session_and_a_picture_are_the_same_on_every_web_process(cluster):
    visitor = Visitor(cluster.webs[0].url)
    visitor.get("/api/me")
    csrf = {"X-CSRFToken": visitor.client.cookies["csrftoken"]}
    guest = visitor.call("POST", "/api/auth/guest-session", headers=csrf)["user"]
    address = cluster.work["levels"][0]["pictureUrl"]
    picture = visitor.download(address)
    visitor.url = cluster.webs[1].url
    assert visitor.get("/api/me")["user"] == guest
    assert visitor.download(address) == picture


def test_healthz_names_every_part(cluster):
    wait_until(lambda: cluster.webs[1].health().json()["status"] == "ok", PATIENCE_S)
    assert cluster.webs[1].health().json() == dict.fromkeys(
        ["status", "database", "disk", "redis", "worker"], "ok"
    )


def test_each_request_is_logged_as_one_json_line_without_its_secrets(cluster):
    web = cluster.webs[1]
    visitor = Visitor(web.url)
    visitor.send("GET", "/accounts/password/reset/key/1-mailed-secret/?q=query-secret")
    visitor.send("GET", "/api/no%0Asuch")

    def lines():
        return [line for line in web.records() if line.get("path") == "/api/no%0Asuch"]

    [line] = wait_until(lines, PATIENCE_S)
    assert (line["method"], line["status"], line["address"]) == ("GET", 404, "127.0.0.1")
    assert {"time", "level", "logger", "pid", "ms", "bytes"} <= set(line)
    assert "/accounts/password/reset/key/..." in web.log.read_text()
    assert "-secret" not in web.log.read_text()


def test_one_command_runs_several_web_processes_and_replaces_one_that_dies(cluster):
    web = cluster.site.serve("--workers", 2).ready()

    def serving():
        web.health()  # A new connection each time, which either process may accept.
        return {line["pid"] for line in web.records() if "path" in line}

    wait_until(lambda: len(serving()) == 2, PATIENCE_S)
    [victim] = [c for c in psutil.Process(web.popen.pid).children() if c.pid == min(serving())]
    victim.kill()
    wait_until(lambda: len(serving()) == 3, PATIENCE_S)
    web.kill()


def test_processes_that_started_together_applied_each_migration_once(cluster):
    assert [process.popen.poll() for process in cluster.webs + cluster.workers] == [None] * 4
    applied = cluster.site.sql("SELECT app, name FROM django_migrations")
    assert sorted(applied) == sorted(set(applied))
