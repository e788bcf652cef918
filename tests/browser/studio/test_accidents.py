"""The studio loses nothing to a slip: a refused field, a double tap, a held key, a stray folder."""

import pytest
from playwright.sync_api import expect

from puzzle_runtime.tiles.models import Attempt
from support.programs import wait_until
from support.works import make_work, painting, picture_file
from tests.browser.studio.test_studio import centre_of, choose_file, press
from tests.support.browser import DESKTOP
from tilelight.timesource import now_ms
from works.models import Level, Work
from works.services.levels import add_level
from works.services.publishing import publish

PHOTO = picture_file(painting(1, (600, 400))).getvalue()
OTHER_PHOTO = picture_file(painting(2, (360, 640))).getvalue()


@pytest.fixture
def author(site, make_player):
    return make_player("ada")


def test_publishing_waits_until_a_refused_field_is_corrected(open_page, author):
    work = make_work(author, levels=1, with_files=True, published=False)
    page = open_page(author)
    page.goto(f"/studio/{work.id}")
    page.get_by_label("Tags").fill(",".join("abcdefghijklm"))
    press(page, "Publish")
    expect(page.get_by_text("Use at most 12 tags.")).to_be_in_viewport()
    expect(page.get_by_label("Tags")).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_label("Tags").fill("Fußball")
    press(page, "Publish")
    page.get_by_role("dialog").get_by_label("Title").press("Enter")
    wait_until(lambda: Work.objects.get().status == "published")
    assert Work.objects.get().tags == ["Fußball"]


def test_a_new_picture_for_a_level_with_times_needs_a_yes(open_page, author, make_player, api):
    work = make_work(author, levels=0, published=False)
    level = add_level(work=work, file=picture_file(painting(1, (600, 400))), now_ms=now_ms())
    wait_until(lambda: Level.objects.get().picture.is_ready)
    publish(work=work, now_ms=now_ms())
    api(make_player()).post("/api/runtime/puzzle/runs", {"workId": work.id})
    Attempt.objects.update(status="cleared", elapsed_ms=9000, finished_at_ms=now_ms())
    page = open_page(author)
    page.goto(f"/studio/{work.id}")
    press(page, "Edit Level 1")
    dialog = page.get_by_role("dialog").last
    warning = page.get_by_role("dialog", name="Start new leaderboards?")

    def answer(name):
        warning.get_by_role("button", name=name).press("Enter")
        expect(warning).to_have_count(0)

    press(dialog, "Crop")
    dialog.get_by_label("16:9").check()
    press(dialog, "Save crop")
    answer("Cancel")
    page.keyboard.press("Escape")
    choose_file(page, page.get_by_role("button", name="Replace"), "same.jpg", PHOTO)
    answer("Replace")
    expect(page.locator(".toast--info")).to_contain_text("The level already has this file.")
    assert Level.objects.get().newest_picture == level.picture

    page.reload()
    press(page, "Edit Level 1")
    choose_file(page, page.get_by_role("button", name="Replace"), "other.jpg", OTHER_PHOTO)
    answer("Replace")
    wait_until(lambda: Level.objects.get().picture.aspect == "9:16")


def test_a_held_key_neither_publishes_nor_moves_a_level_twice(open_page, author):
    work = make_work(author, levels=3, with_files=True, published=False)
    page = open_page(author, size=DESKTOP)
    page.goto(f"/studio/{work.id}")

    def hold(key, until):
        page.keyboard.down(key)
        until()
        for _ in range(5):
            page.keyboard.down(key)
        page.keyboard.up(key)

    page.get_by_role("button", name="Publish").focus()
    hold("Enter", expect(page.get_by_role("dialog")).to_be_visible)
    page.keyboard.press("Escape")
    page.locator("[data-grip]").first.focus()
    hold("ArrowRight", lambda: wait_until(lambda: work.levels.first().title == "Picture 2"))
    expect(page.locator(".level__name")).to_have_text(["Picture 2", "Picture 1", "Picture 3"])
    assert Work.objects.get().status == "draft"


def test_a_double_tap_on_publish_opens_one_dialog_and_publishes_nothing(open_page, author):
    work = make_work(author, levels=1, with_files=True, published=False)
    page = open_page(author, touch=True)
    page.goto(f"/studio/{work.id}")
    held = []
    page.route(f"**/api/works/{work.id}", lambda route: held.append(route), times=1)
    page.get_by_label("Summary").fill("Still being saved")
    button = page.get_by_role("button", name="Publish")
    button.scroll_into_view_if_needed()
    place = centre_of(button)
    page.touchscreen.tap(*place)
    page.touchscreen.tap(*place)
    wait_until(lambda: page.title() and held)
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert Work.objects.get().status == "draft"


def test_a_published_work_says_what_moving_and_deleting_levels_do(open_page, author):
    work = make_work(author, levels=2, with_files=True)
    page = open_page(author)
    page.goto(f"/studio/{work.id}")
    expect(page.get_by_text("A level's place sets its grid.")).to_be_visible()
    press(page, "Edit Picture 1")
    page.get_by_role("button", name="Delete", exact=True).press("Enter")
    expect(page.get_by_role("dialog").last).to_contain_text("Later levels move up")


def test_a_dropped_folders_bins_and_thumbnails_are_skipped(open_page, author, tmp_path):
    for name in ("pier.jpg", "#recycle/deleted.jpg", "day 2/@eaDir/small.jpg", "day 2/bay.jpg"):
        path = tmp_path / "trip" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(PHOTO)
    page = open_page(author, size=DESKTOP)
    page.goto("/studio")
    device = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "trip")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        device.send("Input.dispatchDragEvent", {"type": kind, "x": 400, "y": 400, "data": data})
    expect(page.locator('.level[data-status="ready"]')).to_have_count(2)
    expect(page.locator(".file-row")).to_have_count(0)
    levels = Level.objects.values_list("title", "picture__aspect")
    assert list(levels) == [("bay", "3:2"), ("pier", "3:2")]
