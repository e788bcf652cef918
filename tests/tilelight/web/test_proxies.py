"""Behind a real nginx on another port, with no site URL."""

import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from django.test import Client

from support.programs import free_port, require, wait_until

CONFIG = """
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off; %(folders)s
  server {
    listen 127.0.0.1:%(port)d;
    location / { proxy_pass %(site)s; proxy_set_header Host %(host)s; }
  }
}"""


@pytest.fixture
def behind_nginx(site, tmp_path, request):
    """A client that has the CSRF cookie, and sends what a browser would."""
    port, kinds = free_port(), ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    values = {"port": port, "site": site.url, "host": request.param, "folders": folders}
    (tmp_path / "nginx.conf").write_text(CONFIG % values)
    program = require("nginx", package="nginx", also_in=[Path("/usr/sbin")])
    url = f"http://127.0.0.1:{port}"

    def answers():
        with suppress(httpx.TransportError):
            return client.get("/api/me").is_success

    with (
        subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx,
        httpx.Client(base_url=url, headers={"Origin": url}, trust_env=False) as client,
    ):
        try:
            wait_until(answers)
            client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
            yield client
        finally:
            nginx.terminate()


@pytest.mark.parametrize("behind_nginx", ["$host"], indirect=True)
@pytest.mark.parametrize("path", ["/accounts/login/", "/api/auth/guest-session"])
def test_a_proxy_that_drops_the_port_is_named_as_the_cause(behind_nginx, path, caplog):
    reply = behind_nginx.post(path)
    assert reply.status_code == 403
    assert "TILELIGHT_SITE_URL" in reply.text
    assert "expired" not in reply.text
    assert "Host $http_host" in caplog.text


@pytest.mark.parametrize("behind_nginx", ["$http_host"], indirect=True)
def test_the_advised_proxy_setting_works(behind_nginx):
    assert behind_nginx.post("/api/auth/guest-session").status_code == 200


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://elsewhere.example"}])
def test_other_csrf_failures_do_not_blame_a_proxy(db, headers):
    reply = Client(enforce_csrf_checks=True).post("/accounts/login/", headers=headers)
    assert "That form has expired" in reply.text
