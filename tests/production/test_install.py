"""The installed package, run from another folder. Its dependencies come from this environment."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from support.programs import ROOT, free_port, require, wait_until


def from_a_wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def from_git(folder):
    require("git", package="git")
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_the_installed_command_serves_a_playable_demo(source, tmp_path):
    packages, port = tmp_path / "packages", free_port()
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", packages]
    subprocess.run([*install, source(tmp_path)], check=True)
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(packages),
        "TILELIGHT_DATA_DIR": str(tmp_path / "data"),
    }
    command = [packages / "bin/tilelight", "serve", "--demo", "--port", str(port)]
    with (
        subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        try:
            play_and_browse(client, server)
        finally:
            server.terminate()
        greeting = server.stdout.read().decode()
    assert f"http://127.0.0.1:{port}/" in greeting
    assert "createsuperuser" in greeting


def play_and_browse(client, server):
    def first_works():
        assert server.poll() is None
        with suppress(httpx.TransportError):
            return client.get("/api/plaza").json()["results"]

    work_id = wait_until(first_works, timeout=180)[0]["workId"]
    token = client.post("/api/auth/guest").json()["token"]
    run = client.post(
        "/api/runtime/puzzle/runs",
        json={"workId": work_id},
        headers={"Authorization": f"Bearer {token}"},
    ).json()
    assert client.get(run["currentLevel"]["sheetUrl"]).headers["content-type"] == "image/jpeg"
    for path in ["/", f"/works/{work_id}/play", "/modes/01-number-stroke", "/admin/login/"]:
        page = client.get(path).raise_for_status()
        assets = re.findall(r'(?:src|href)="(/static/[^"#]+)', page.text)
        assert assets
        assert {client.get(asset).status_code for asset in set(assets)} == {200}
    chinese = client.get("/", headers={"Accept-Language": "zh-CN"}).text
    assert "搜索标题、标签或作者" in chinese
    catalogue = client.get(re.search(r'src="(/i18n/[^"]+)', chinese)[1]).text
    assert json.dumps("你的光点") in catalogue
