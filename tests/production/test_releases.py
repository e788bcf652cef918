"""The data of every release so far still opens, and will after more migrations."""

import hashlib
import json
import shutil

import pytest
from django.db.migrations.loader import MigrationLoader

from support.moves import RUNS
from support.programs import ROOT
from tests.production.releases import ALL, NEWEST, USERNAME
from tests.production.visitors import Visitor

LATER_MIGRATION = """
from django.db import migrations, models

def shout(apps, editor):
    apps.get_model("works", "Work").objects.update(shout=models.functions.Upper("name"))

class Migration(migrations.Migration):
    dependencies = {dependencies!r}
    operations = [
        migrations.RenameField("Work", "title", "name"),
        migrations.AddField("Work", "shout", models.TextField(default="")),
        migrations.RunPython(shout),
    ]
"""


@pytest.mark.parametrize("backup", ALL, ids=lambda path: path.stem)
def test_a_releases_data_migrates_and_opens(deploy, backup):
    facts = json.loads(backup.with_suffix(".json").read_text())
    site = deploy()
    site.run("restore", backup)
    player = Visitor(site.serve().ready().url).as_account(USERNAME, "token")

    work = player.get(f"/api/works/{facts['workId']}")
    assert work["title"] == facts["title"]
    assert facts["title"] in player.download(f"/works/{facts['workId']}").decode()
    assert [card["workId"] for card in player.get("/api/plaza?q=harbour")["results"]] == [
        facts["workId"]
    ]
    assert player.get("/api/wallet")["balance"] == facts["balance"]
    level = player.get(f"{RUNS}/{facts['runId']}")["currentLevel"]
    assert hashlib.sha256(player.download(level["sheetUrl"])).hexdigest() == facts["sheetSha256"]
    mine = player.get(f"/api/runtime/puzzle/leaderboards/{level['levelId']}")["me"]
    assert (mine["rank"], mine["elapsedMs"]) == (1, facts["elapsedMs"])
    assert player.clear(player.start(work))["currentLevel"]["status"] == "cleared"


def test_a_backup_restores_in_a_release_that_has_changed_its_tables(deploy, tmp_path):
    shutil.copytree(ROOT / "works/migrations", tmp_path / "later_migrations")
    (tmp_path / "later_migrations/9999_later.py").write_text(
        LATER_MIGRATION.format(dependencies=MigrationLoader(None).graph.leaf_nodes())
    )
    (tmp_path / "later_settings.py").write_text(
        "from tilelight.settings import *\nMIGRATION_MODULES = {'works': 'later_migrations'}\n"
    )
    site = deploy(DJANGO_SETTINGS_MODULE="later_settings", PYTHONPATH=str(tmp_path))
    site.run("restore", NEWEST)
    assert ("A draft", "A DRAFT") in site.sql("SELECT name, shout FROM works_work")
