"""Plays a little on a new site, and keeps its backup under this release's number."""

import hashlib
import json
import tempfile
import tomllib
from pathlib import Path

from support.programs import ROOT
from tests.production.deployments import Deployment
from tests.production.releases import FOLDER, USERNAME
from tests.production.visitors import Visitor


def main():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Deployment(Path(folder), TILELIGHT_SECRET_KEY="for tests only") as site,
    ):
        url = site.serve().ready().url
        player = Visitor(url).as_account(USERNAME)
        work = player.publish("Harbour lights 灯塔")
        run = player.start(work)
        player.act(run, "props", kind="hint")
        cleared = player.clear(run)
        player.new_work("A draft")

        guest = Visitor(url).as_guest()
        guest.call("PUT", f"/api/works/{work['workId']}/like")
        guest.call("POST", f"/api/works/{work['workId']}/reports", {"reason": "other", "note": "?"})
        guest.act(guest.start(work), "pause", paused=True)

        facts = {
            "workId": work["workId"],
            "title": work["title"],
            "runId": run["runId"],
            "elapsedMs": cleared["currentLevel"]["elapsedMs"],
            "balance": player.get("/api/wallet")["balance"],
            "sheetSha256": hashlib.sha256(
                player.download(run["currentLevel"]["sheetUrl"])
            ).hexdigest(),
        }
        print(site.run("backup", FOLDER / f"{release}.zip").stdout, end="")
    (FOLDER / f"{release}.json").write_text(json.dumps(facts, indent=2) + "\n")


if __name__ == "__main__":
    main()
