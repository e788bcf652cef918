import json
from mimetypes import guess_type
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import modes
from tests.support.programs import ROOT, wait_until
from tilelight.shell.models import Bucket
from tilelight.shell.registry import all_modes

IDLE = ROOT / "tests" / "shell" / "idle" / "static" / "idle"


@pytest.fixture
def open_idle(open_page, site, settings):
    """Opens the do-nothing mode, added as an operator would: one folder and one line."""
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "tests.shell.idle"]
    settings.MODES = [*settings.MODES, "tests.shell.idle"]

    def open_device(player=None, *, stored=None, before_mount=""):
        # The site gathered its static files before this mode was added.
        def serve(route):
            file = IDLE / Path(route.request.url).name
            text = file.read_text().replace("root.append", f"{before_mount}root.append")
            route.fulfill(body=text, content_type=guess_type(file)[0])

        page = open_page(player, service_workers="block")
        page.route("**/static/*/idle/*", serve)
        if stored:
            page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        page.goto("/modes/idle")
        return page

    return open_device


def test_a_new_mode_mounts_saves_for_a_visitor_and_goes_home_to_the_picker(open_idle):
    page = open_idle()
    modes.wait_for_mode(page)
    assert page.evaluate("Object.keys(ctx)") == ["load", "save", "playSound", "vibrate", "goHome"]
    modes.assert_unmounts_cleanly(page)
    assert not Bucket.objects.exists()

    page.evaluate("ctx.save({ solved: [1] })")
    assert wait_until(Bucket.objects.first).player.is_guest
    page.evaluate("void ctx.goHome()")
    expect(page.get_by_role("link", name="Idle")).to_have_attribute("href", "/modes/idle")


def test_the_leak_check_catches_a_careless_mode(open_idle):
    page = open_idle(
        before_mount="""
        addEventListener("resize", () => {});
        setInterval(() => {}, 1000);
        (function again() { requestAnimationFrame(again); })();
        new ResizeObserver(() => {}).observe(root);
        """
    )
    modes.wait_for_mode(page)
    kinds = {leak.split()[0] for leak in modes.left_running(page, times=2)}
    assert kinds == {"resize", "setInterval", "requestAnimationFrame", "ResizeObserver"}


def test_a_mode_that_fails_to_start_says_what_to_do(open_idle):
    page = open_idle(before_mount="throw new Error('broken');")
    expect(page.get_by_role("link", name="Try again")).to_be_visible()


def test_two_devices_progress_merges(open_idle, make_player):
    player = make_player()
    for level in (1, 2):
        page = open_idle(
            player, stored={"mode:idle": json.dumps({"version": 2, "data": {"solved": [level]}})}
        )
        wait_until(Bucket.objects.filter(saves_json__contains=f"{level}]").exists)
    modes.wait_for_mode(page)
    assert page.evaluate("ctx.load()") == {"solved": [1, 2]}
    assert json.loads(Bucket.objects.get().saves_json)[0]["data"] == {"solved": [1, 2]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"version": 2, "da', "damaged"),
        ('{"version": 3, "data": "later"}', "newer version"),
        (json.dumps({"version": 2, "data": {"solved": [], "notes": "x" * 70_000}}), "too large"),
    ],
    ids=["corrupt", "newer", "oversized"],
)
def test_an_unusable_save_is_explained_and_kept(open_idle, make_player, text, message):
    page = open_idle(make_player(), stored={"mode:idle": text, "mode:other": "untouched"})
    expect(page.locator(".toast")).to_contain_text(message)
    modes.wait_for_mode(page)
    assert page.evaluate("localStorage['mode:idle']") == text
    assert page.evaluate("localStorage['mode:other']") == "untouched"


def test_a_visited_mode_and_the_picker_open_offline_with_nothing_private_stored(
    open_page, site, make_player
):
    visited, unvisited, *_ = all_modes()
    page = open_page(make_player())
    modes.open_mode(page, site, visited.id)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], bool(manifest["data"])) == ([], True)
    modes.go_offline_and_reload(page)

    page.goto(unvisited.url)
    expect(page.locator(".toast")).to_contain_text("once while online")
    expect(page.locator("[data-offline-page]:visible")).to_have_count(1)
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    stored = page.evaluate("""async () => {
      const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
      return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname);
    }""")
    pages = {path for path in stored if not path.startswith(("/static/", "/i18n/"))}
    assert pages == {"/modes", visited.url}
