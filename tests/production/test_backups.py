"""What `backup` and `restore` promise during other activity and failures."""

import errno
import json
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.db import connection

from support.works import picture_file
from tests.production.releases import NEWEST_BACKUP
from tilelight.accounts.models import User
from tilelight.accounts.services import create_guest
from tilelight.db import locks
from tilelight.ops.backups import making
from works import files


@pytest.fixture(autouse=True)
def _own_pictures(settings, tmp_path_factory):
    settings.MEDIA_ROOT = tmp_path_factory.mktemp("media")


def elsewhere(action):
    def act():
        try:
            action()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(act).result()


@pytest.mark.race
def test_a_backup_is_of_one_moment_and_keeps_no_writer_waiting(tmp_path, monkeypatch):
    create_guest()
    name = files.original_name("deleted-meanwhile")
    files.write(name, picture_file())
    write_rows = making.write_rows

    def while_the_site_goes_on(model, file):
        elsewhere(create_guest)
        elsewhere(lambda: files.delete([name]))
        return write_rows(model, file)

    monkeypatch.setattr(making, "write_rows", while_the_site_goes_on)
    counts = making.make_backup(tmp_path / "site.zip").row_counts
    assert [counts[name] for name in ("accounts_user", "wallet_wallet", "wallet_entry")] == [1] * 3
    assert User.objects.count() == 1 + len(counts)
    with ZipFile(tmp_path / "site.zip") as archive:
        assert archive.read(f"files/{name}") == picture_file().read()
    assert stat.S_IMODE((tmp_path / "site.zip").stat().st_mode) == 0o600

    files.delete([name])
    assert not default_storage.exists(name)


@pytest.mark.race
def test_a_backup_that_fails_leaves_the_last_one_and_nothing_else(tmp_path, monkeypatch):
    call_command("backup", tmp_path / "site.zip")
    good = (tmp_path / "site.zip").read_bytes()

    def no_room(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(making, "write_manifest", no_room)
    with pytest.raises(CommandError, match=r"No backup was written: .*No space left"):
        call_command("backup", tmp_path / "site.zip")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"site.zip": good}
    assert not locks.is_held(locks.BACKUP)


def test_a_backup_that_finds_no_pictures_keeps_the_last_one(deploy, tmp_path):
    site = deploy()
    site.run("restore", NEWEST_BACKUP)
    shutil.copy(NEWEST_BACKUP, tmp_path / "site.zip")
    database = f"sqlite:///{site.data / 'tilelight.sqlite3'}"
    result = deploy(DATABASE_URL=database).run("backup", tmp_path / "site.zip", check=False)
    assert "none is stored here" in result.stderr
    assert (tmp_path / "site.zip").read_bytes() == NEWEST_BACKUP.read_bytes()


def test_a_backup_replaces_nothing_but_a_backup(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(CommandError, match="not an earlier backup"):
        call_command("backup", tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "mine"


def rewritten(path, *, without="", **changes):
    with ZipFile(NEWEST_BACKUP) as source, ZipFile(path, "w") as copy:
        dropped = next(name for name in source.namelist() if name.startswith(without))
        for name in source.namelist():
            content = source.read(name)
            if name == "manifest.json":
                content = json.dumps({**json.loads(content), **changes})
            if not without or name != dropped:
                copy.writestr(name, content)


def with_file(path, name):
    rewritten(path, without="files/")
    with ZipFile(path, "a") as archive:
        archive.writestr(name, "x")


def flipped(path):
    rewritten(path)
    content = bytearray(path.read_bytes())
    content[content.index(b"JFIF")] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.write_text("notes"), "damaged or not a backup"),
        (
            lambda path: path.write_bytes(NEWEST_BACKUP.read_bytes()[:-500]),
            "damaged or not a backup",
        ),
        (flipped, "damaged at files/"),
        (lambda path: rewritten(path, without="manifest"), "not a Tilelight backup"),
        (lambda path: rewritten(path, without="files/"), "incomplete"),
        (lambda path: rewritten(path, without="rows/"), "incomplete"),
        (lambda path: with_file(path, "files/../stray"), "path traversal"),
        (lambda path: rewritten(path, format=99), "a later release"),
        (lambda path: rewritten(path, migrations=["works.9999_future"]), "works.9999_future"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_written(db, tmp_path, settings, spoil, complaint):
    spoil(tmp_path / "site.zip")
    with pytest.raises(CommandError, match=f"Nothing was restored: .*{complaint}"):
        call_command("restore", tmp_path / "site.zip")
    assert not User.objects.exists()
    assert not list(settings.MEDIA_ROOT.iterdir())


def test_a_site_with_a_player_is_not_restored_over(make_player):
    player = make_player()
    with pytest.raises(CommandError, match="not empty"):
        call_command("restore", NEWEST_BACKUP)
    assert list(User.objects.all()) == [player]


def test_a_restore_leaves_the_tables_of_other_programs(deploy):
    site = deploy()
    site.run("migrate")
    site.sql("CREATE TABLE account_balances AS SELECT 7 AS amount")
    site.run("restore", NEWEST_BACKUP)
    assert site.sql("SELECT amount FROM account_balances") == [(7,)]
    tallied = site.sql("SELECT SUM(scores) FROM leaderboards_tally")
    assert tallied == [(site.count("leaderboards_score"),)]
