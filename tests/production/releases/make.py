"""Plays on a new site and keeps its data: `scripts/release-fixture [a release's checkout]`."""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from support.moves import RUNS, solution
from support.programs import ROOT, require
from support.servers import Postgres
from tests.production.deployments import Deployment
from tests.production.releases import FOLDER, STOPPED_CLOCK, checksum, set_clock
from tests.production.visitors import PASSWORD, Visitor, picture

START_MS = 1_799_236_800_000  # Wednesday 2027-01-06 at 12:00 UTC.
DAY_MS = 24 * 3_600_000


class History:
    """What happens on the site, over two days."""

    def __init__(self, site):
        self.site, self.now_ms, self.runs = site, START_MS, []
        self.wait(0)
        self.url = site.serve().ready().url
        names = ["creator", "fast", "aided", "tied", "suspect"]
        self.players = {name: Visitor(self.url).as_account(name) for name in names}
        self.players["guest"] = Visitor(self.url).as_guest()

    def wait(self, ms):
        self.now_ms += ms
        set_clock(self.site, self.now_ms)

    def start(self, name, **body):
        run = self.players[name].call("POST", RUNS, {"workId": self.work["workId"], **body})
        self.runs.append((name, run["runId"]))
        return run

    def act(self, name, run, action, **body):
        return self.players[name].act(run, action, levelIndex=run["currentLevelIndex"], **body)

    def clear(self, name, run, after_ms):
        self.wait(after_ms)
        return self.act(name, run, "clear", moves=solution(run["currentLevel"]["initialTiles"]))

    def play_daily(self, name, after_ms):
        run = self.players[name].call("POST", "/api/daily/start")
        self.runs.append((name, run["runId"]))
        self.act(name, run, "pause", paused=False)
        self.clear(name, run, after_ms)

    def publish(self):
        creator = self.players["creator"]
        work_id = creator.new_work("Harbour lights 灯塔")
        for seed in range(2):
            creator.upload(work_id, picture(seed)).raise_for_status()
        creator.levels_once_cut(work_id)
        self.work = creator.call("POST", f"/api/works/{work_id}/publish", {})
        creator.new_work("A draft")

    def play(self):
        self.clear("creator", self.start("creator"), 50_000)
        for name, after_ms in [("fast", 15_000), ("tied", 15_000), ("guest", 31_000)]:
            run = self.clear(name, self.start(name), after_ms)
            run = self.clear(name, self.act(name, run, "next-level"), 90_000 - after_ms)
            # The first picture again, now at 5x5.
            run = self.act(name, run, "next-level", workId=self.work["workId"])
            self.clear(name, run, 150_000 - after_ms)
        self.play_daily("fast", 25_000)
        self.play_daily("guest", 20_000)
        self.players["fast"].call("POST", "/api/daily/claim", {"date": "2027-01-06"})

        self.wait(DAY_MS)
        self.clear("fast", self.start("fast"), 40_000)  # Slower than their best.
        self.clear("tied", self.start("tied", levelId=self.work["levels"][1]["levelId"]), 44_000)
        self.clear("aided", self.start("aided"), 22_000)
        run = self.start("aided")
        self.act("aided", run, "props", kind="hint")
        self.act("aided", run, "props", kind="freezeTime")
        self.clear("aided", run, 18_000)
        assert self.clear("suspect", self.start("suspect"), 10)["currentLevel"]["held"]
        self.play_daily("fast", 28_000)

        self.wait(self.start("suspect")["currentLevel"]["timeLimitMs"] + 60_000)
        failed = self.players["suspect"].get(f"{RUNS}/{self.runs[-1][1]}")
        assert failed["currentLevel"]["status"] == "failed"

        guest, self.unfinished = self.players["guest"], self.start("guest")
        moves = solution(self.unfinished["currentLevel"]["initialTiles"])[:1]
        guest.call("PUT", f"{RUNS}/{self.runs[-1][1]}/moves", {"levelIndex": 1, "moves": moves})
        self.wait(4_000)
        self.act("guest", self.unfinished, "pause", paused=True)
        guest.call("PUT", f"/api/works/{self.work['workId']}/like")
        guest.call(
            "POST", f"/api/works/{self.work['workId']}/reports", {"reason": "other", "note": "?"}
        )

    def seen(self):
        work = f"/api/works/{self.work['workId']}"
        leaderboards = [
            f"/api/runtime/puzzle/leaderboards/{level['levelId']}?{query}"
            for level in self.work["levels"]
            for query in ["", "gridSize=5", "period=week", "unaided=true"]
        ]
        own = ["me", "wallet", "wallet/entries", "achievements", "daily", "daily/2027-01-06"]
        paths = {name: [*leaderboards, *(f"/api/{path}" for path in own)] for name in self.players}
        paths["creator"] += [work, f"{work}/stats", "/api/plaza?q=harbour"]
        for name, run_id in self.runs:
            paths[name].append(f"{RUNS}/{run_id}")
            level = self.players[name].get(paths[name][-1])["currentLevel"]
            if level["status"] == "cleared":
                paths[name].append(f"/api/replays/{level['attemptId']}")
        sheet = self.unfinished["currentLevel"]["sheetUrl"]
        return {
            "nowMs": self.now_ms,
            "workId": self.work["workId"],
            "unfinishedRunId": self.unfinished["runId"],
            "sheet": {"path": sheet, "sha256": checksum(self.players["guest"], sheet)},
            "session": {"username": "fast", "id": self.sign_in_on_the_page("fast")},
            "players": {
                name: {
                    "authorization": player.client.headers["Authorization"],
                    "replies": {path: player.get(path) for path in paths[name]},
                }
                for name, player in self.players.items()
            },
        }

    def sign_in_on_the_page(self, name):
        browser = Visitor(self.url)
        browser.download("/accounts/login/")
        token = browser.client.cookies["csrftoken"]
        form = {"login": name, "password": PASSWORD, "csrfmiddlewaretoken": token}
        return browser.send("POST", "/accounts/login/", data=form).cookies["sessionid"]


def keep_sqlite_site(site, target):
    history = History(site)
    history.publish()
    history.play()
    write_json(target / "seen.json", history.seen())
    write_json(target / "openapi.json", Visitor(history.url).get("/api/schema?format=json"))
    site.run("backup", target / "backup.zip")
    site.processes[0].kill()
    site.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    with ZipFile(target / "data.zip", "w", ZIP_DEFLATED) as archive:
        for path in [
            site.data / "tilelight.sqlite3",
            site.data / "secret_key",
            *site.data.glob("media/**/*"),
        ]:
            archive.write(path, path.relative_to(site.data))


def keep_postgres_dump(site, postgres, target):
    site.run("restore", target / "backup.zip", DATABASE_URL=postgres.url)
    dump = subprocess.check_output(
        [require("pg_dump", package="postgresql"), "--no-owner", postgres.url]
    )
    with ZipFile(target / "postgres.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("dump.sql", dump)


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n")


def main(checkout):
    target = FOLDER / tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["version"]
    target.mkdir()  # A release's data is never replaced.
    program = [sys.executable, checkout / "manage.py"]
    variables = {**STOPPED_CLOCK, "TILELIGHT_MIN_MOVE_MS": "120", "PYTHONDONTWRITEBYTECODE": "1"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Deployment(Path(folder), program=program, **variables) as site,
        Postgres() as postgres,
    ):
        keep_sqlite_site(site, target)
        keep_postgres_dump(site, postgres, target)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT)
