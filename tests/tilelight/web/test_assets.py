import os
import subprocess
import sys

import pytest

from tilelight.web import assets, static_folders
from tilelight.web.assets_version import assets_version

NAPS = "tests.tilelight.naps"


@pytest.mark.parametrize("entry", ["far.mode", "far.mode.apps.ModeConfig"])
def test_the_version_follows_the_files_of_an_app_installed_anywhere(tmp_path, monkeypatch, entry):
    monkeypatch.syspath_prepend(tmp_path)
    script = tmp_path / "far/mode/static/mode/mode.js"
    script.parent.mkdir(parents=True)
    script.write_text("1")
    before = assets_version([entry], [])
    assert assets_version([entry], []) == before != assets_version([], [])
    script.write_text("2")
    assert assets_version([entry], []) != before


def test_a_mode_added_after_the_first_start_is_collected(settings, tmp_path):
    settings.INSTALLED_APPS = ["django.contrib.staticfiles"]
    settings.STATICFILES_DIRS = settings.LOCALE_PATHS = []
    version = assets_version(settings.INSTALLED_APPS, [])
    settings.DATA_DIR = tmp_path
    settings.STATIC_URL, settings.STATIC_ROOT = f"/{version}/", tmp_path / "static" / version
    may_be_cached = assets.collect()
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, NAPS]
    assert (may_be_cached, assets.collect()) == (True, False)
    assert (settings.STATIC_ROOT / "naps/mode.js").is_file()


def remove_unused_a_day_later(parent):
    static_folders.remove_unused(parent)
    for marker in parent.glob("*/.unused-since"):
        then = marker.stat().st_mtime - static_folders.KEEP_UNUSED_S - 1
        os.utime(marker, (then, then))
    static_folders.remove_unused(parent)


def test_an_old_version_is_removed_only_after_its_last_process_has_ended(tmp_path):
    old, unrelated = tmp_path / ("a" * 12), tmp_path / "logos"
    old.mkdir(), unrelated.mkdir()
    serve = (
        "import django, pathlib, sys; django.setup(); from tilelight.web import static_folders;"
        " static_folders.hold(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", serve, old], env=environment, **pipes) as server:
        assert server.stdout.readline()
        remove_unused_a_day_later(tmp_path)
        assert old.exists()
        server.communicate(b"\n")
    static_folders.remove_unused(tmp_path)
    assert old.exists()
    remove_unused_a_day_later(tmp_path)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["in-use", "logos"]
