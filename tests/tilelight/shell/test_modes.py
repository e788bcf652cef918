import re

import pytest
from django.apps import apps
from django.contrib.staticfiles import finders
from django.core.exceptions import ImproperlyConfigured
from PIL import Image

from support.programs import ROOT
from tilelight.shell.offline import mode_bundle
from tilelight.shell.registry import all_modes, check_modes

SCRIPTS = ROOT / "static" / "js"
SHELL = SCRIPTS / "shell"
# A mode reaches these through its context only.
BEHIND_CONTEXT = {SHELL / f"{name}.js" for name in ("api", "sound", "effects", "vibration")}
IMPORT = re.compile(r"""(?:\bfrom|\bimport)\s*\(?\s*["']([.#/][^"']*|\w+://[^"']*)["']""")
every_mode = pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.id)


def imports_of(script):
    # A type named in a JSDoc comment loads nothing.
    code = re.sub(r"/\*\*.*?\*/", "", script.read_text(), flags=re.DOTALL)
    for target in IMPORT.findall(code):
        is_mapped = target.startswith("#js/")
        yield (SCRIPTS / target[4:] if is_mapped else script.parent / target).resolve()


def strays(folder, *, for_mode):
    """The imports that leave a folder for somewhere it may not go."""

    def allowed(target):
        if for_mode and (target in BEHIND_CONTEXT or target.parent == SHELL / "modes"):
            return False
        homes = [folder, SHELL, SCRIPTS / "input", *([SCRIPTS / "strokes"] if for_mode else [])]
        return any(target.is_relative_to(home) for home in homes)

    scripts = sorted(folder.rglob("*.js"))
    assert scripts
    return [target.name for s in scripts for target in imports_of(s) if not allowed(target)]


@every_mode
def test_a_mode_imports_only_itself_and_the_shared_modules(mode):
    assert strays(mode.static_dir, for_mode=True) == []


@pytest.mark.parametrize("folder", ["shell", "input", "strokes"])
def test_the_shared_modules_import_no_game(folder):
    assert strays(SCRIPTS / folder, for_mode=False) == []


def test_the_import_check_catches_each_way_out(tmp_path):
    (tmp_path / "mode.js").write_text("""
        import { h } from "#js/shell/dom.js";
        import "#js/tiles/board.js";
        export { step } from '../hex_walls/rules.js';
        const { request } = await import("#js/shell/api.js");
    """)
    assert strays(tmp_path, for_mode=True) == ["board.js", "rules.js", "api.js"]


@every_mode
def test_everything_that_a_mode_imports_is_stored_for_offline_play(mode, settings):
    urls = [url for url in mode_bundle(mode)["files"] if url.startswith(settings.STATIC_URL)]
    stored = {ROOT / finders.find(url.removeprefix(settings.STATIC_URL)) for url in urls}
    needed = {target for file in stored if file.suffix == ".js" for target in imports_of(file)}
    assert needed
    assert needed <= stored


@pytest.mark.parametrize(
    ("attribute", "value", "complaint"),
    [
        ("mode_id", "03-hex-walls", "unique"),
        ("mode_id", "Not a slug", "slug"),
        ("label", "elsewhere", "mode.js"),
    ],
)
def test_a_badly_made_mode_stops_the_start_and_says_why(monkeypatch, attribute, value, complaint):
    monkeypatch.setattr(apps.get_app_config("number_stroke"), attribute, value)
    with pytest.raises(ImproperlyConfigured, match=complaint):
        check_modes()


def test_an_app_that_is_no_mode_is_named(settings):
    settings.MODES = ["works"]
    with pytest.raises(ImproperlyConfigured, match="works needs mode_id"):
        check_modes()


@every_mode
def test_a_modes_page_is_the_same_for_everyone(client, make_player, mode):
    for_visitor = client.get(mode.url).content
    client.force_login(make_player())
    assert client.get(mode.url).content == for_visitor


def test_the_manifests_icons_have_the_sizes_that_it_states(client, settings):
    manifest = client.get("/manifest.webmanifest").json()
    assert client.get(manifest["start_url"]).status_code == 200
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix(settings.STATIC_URL))) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
