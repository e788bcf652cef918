"""A live SQLite site is backed up, restored to PostgreSQL and S3, and brought back again."""

import json
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from tests.production.deployments import Deployment, new_database
from tests.production.load import Load
from tests.production.visitors import Visitor
from tilelight.ops.storage import ownership

pytestmark = pytest.mark.xdist_group("production")


def contents(path):
    """Each table's rows in a fixed order, and each file's bytes."""
    found = {}
    with ZipFile(path) as archive:
        for name in archive.namelist():
            if name.startswith("rows/"):
                rows = map(json.loads, archive.read(name).splitlines())
                found[name] = sorted(json.dumps(row, sort_keys=True) for row in rows)
            elif name.startswith("files/"):
                found[name] = archive.read(name)
    return found


def as_seen_by(player, work):
    level = work["levels"][0]
    return [
        player.get(f"/api/works/{work['workId']}"),
        player.get(f"/api/runtime/puzzle/leaderboards/{level['levelId']}"),
        player.get("/api/wallet/entries"),
        [card["workId"] for card in player.get("/api/plaza?q=灯塔")["results"]],
        player.download(level["pictureUrl"]),
    ]


@pytest.fixture(scope="module")
def moved(tmp_path_factory, static, postgres, s3):
    folder = tmp_path_factory.mktemp("moving")
    with Deployment(folder / "old", static=static) as old:
        url = old.serve().ready().url
        player = Visitor(url).as_account("海港")
        work, busy_work = player.publish('灯塔 "at" dusk\\'), player.publish()
        run = player.start(work)
        player.act(run, "props", kind="hint")
        player.clear(run)
        guest = Visitor(url)
        guest.get("/api/me")
        csrf = {"X-CSRFToken": guest.client.cookies["csrftoken"]}
        guest.me = guest.call("POST", "/api/auth/guest-session", headers=csrf)
        seen = as_seen_by(player, work)
        with Load([url], busy_work, players=1) as load:
            load.carries_on()
            games = list(load.games)
            old.run("backup", folder / "old.zip")

    database = new_database(postgres, "moved")
    with Deployment(folder / "new", static=static, DATABASE_URL=database, **s3.variables) as new:
        new.run("restore", folder / "old.zip")
        new.run("backup", folder / "new.zip")
        player.url = guest.url = new.serve().ready().url
        yield SimpleNamespace(
            folder=folder,
            old=old,
            new=new,
            player=player,
            guest=guest,
            work=work,
            seen=seen,
            games=games,
        )


def test_every_row_and_file_arrives(moved):
    before, after = contents(moved.folder / "old.zip"), contents(moved.folder / "new.zip")
    assert before == after
    tables = moved.old.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    left_out = {name for (name,) in tables if f"rows/{name}.jsonl" not in before}
    assert left_out <= {"django_migrations", "sqlite_sequence", "leaderboards_tally"}
    assert not (moved.new.data / "media").exists()


def test_players_find_their_works_ranks_points_and_sessions_as_they_were(moved):
    assert as_seen_by(moved.player, moved.work) == moved.seen
    assert moved.guest.get("/api/me") == moved.guest.me
    assert Visitor(moved.player.url).as_account("海港", "token").id == moved.player.id


def test_what_was_acknowledged_before_the_backup_is_there_and_the_ledger_is_whole(moved):
    scored = {row[0] for row in moved.new.sql("SELECT player_id FROM leaderboards_score")}
    assert {player.id for player, _run in moved.games} <= scored
    assert "Every balance matches" in moved.new.run("audit_wallets").stdout


def test_the_restored_site_takes_new_works_and_scores(moved):
    player = Visitor(moved.player.url).as_account("newcomer")
    run = player.start(player.publish())
    balance = player.get("/api/wallet")["balance"]
    assert player.act(run, "props", kind="hint")["balance"] == balance - 1
    assert player.clear(run)["leaderboard"]["me"]["rank"] == 1


def test_it_moves_back_into_a_site_that_was_started_but_never_used(moved, deploy):
    home = deploy(TILELIGHT_SECRET_KEY="another key")
    home.run("migrate")
    result = home.run("restore", moved.folder / "new.zip")
    assert "everyone is signed out" in result.stderr
    before = contents(moved.folder / "old.zip")
    assert home.count("wallet_entry") == len(before["rows/wallet_entry.jsonl"]) - 1
    assert (home.data / "media" / ownership.MARK).read_text()
    stored = (path for path in (home.data / "media").glob("*/**/*") if path.is_file())
    assert {
        f"files/{path.relative_to(home.data / 'media')}": path.read_bytes() for path in stored
    } == {name: content for name, content in before.items() if name.startswith("files/")}
