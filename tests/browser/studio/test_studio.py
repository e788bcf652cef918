import base64
import re

import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

from support.programs import wait_until
from support.works import make_work, painting, picture_file
from tests.support.axe import assert_accessible
from tests.support.browser import DESKTOP
from tests.works.samples import HEIC
from tilelight.timesource import now_ms
from works.models import Level, Work
from works.services.levels import add_level
from works.services.publishing import take_down

MARKUP = '<img src=x onerror="alert(1)">'
HAND_OVER = """([type, files]) => {
  const data = new DataTransfer();
  for (const [name, encoded] of files) {
    data.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))], name));
  }
  document.body.dispatchEvent(type === "paste"
    ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
    : new DragEvent(type, { dataTransfer: data, bubbles: true }));
}"""


def hand_over(page, how, files):
    encoded = [[name, base64.b64encode(data).decode()] for name, data in files.items()]
    page.evaluate(HAND_OVER, [how, encoded])


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def centre_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, source, target):
    source.hover()
    page.mouse.down()
    page.mouse.move(*centre_of(target), steps=3)
    page.mouse.up()


def choose_file(page, opener, name, data):
    with page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


@pytest.fixture
def author(site, make_player):
    return make_player("ada")


def test_a_creator_goes_from_paste_to_publish(open_page, author):
    with_sky = painting(2, (420, 420))
    ImageDraw.Draw(with_sky).rectangle((0, 0, 420, 145), fill="skyblue")
    page = open_page(author, size=DESKTOP)
    page.goto("/studio")
    assert_accessible(page)

    hand_over(page, "paste", {"image.png": picture_file(with_sky, "PNG").getvalue()})
    expect(page).to_have_url(re.compile(r"/studio/\w+$"))
    hand_over(page, "drop", {"Four_fields.heic": HEIC, f"{MARKUP}.svg": b"<svg/>"})
    expect(page.locator('.level[data-status="ready"]')).to_have_count(2)
    expect(page.locator(".level__name")).to_have_text(["Level 1", "Four fields"])
    expect(page.locator(".file-row")).to_contain_text(f"{MARKUP}.svgSVG drawings cannot be used")

    page.get_by_label("Tags").fill("Cats， #cats, 海")
    page.get_by_label("Summary").fill(MARKUP)
    expect(page.locator(".chip")).to_have_text(["Cats", "海"])
    assert_accessible(page)

    dialog = page.get_by_role("dialog").last
    press(page, "Edit Level 1")
    expect(dialog.get_by_text("3 tiles look alike")).to_be_visible()
    expect(dialog.locator(".tile-lines [data-alike]")).to_have_count(3)
    dialog.get_by_label("Level title").fill(MARKUP)
    dialog.get_by_label("Alt text").fill("A clear sky")
    assert_accessible(page)
    press(dialog, "Done")

    # This browser cannot draw HEIC.
    press(page, "Edit Four fields")
    press(dialog, "Cover")
    press(dialog, "Crop")
    expect(dialog.locator(".crop img")).to_have_js_property("naturalWidth", 320)
    expect(dialog.get_by_label("4:3")).to_be_checked()
    dialog.get_by_label("3:4").check()
    dialog.get_by_label("5×5").check()
    expect(dialog.locator(".tile-lines > *")).to_have_count(25)
    drag(page, dialog.locator(".crop__frame"), dialog.locator('[data-corner="ne"]'))
    assert_accessible(page)
    press(dialog, "Save crop")
    press(dialog, "Done")

    grips = page.locator("[data-grip]")
    drag(page, grips.last, grips.first)
    expect(page.locator(".level__name")).to_have_text(["Four fields", MARKUP])

    wait_until(lambda: Level.objects.filter(picture__aspect="3:4").exists())
    press(page, "Publish")
    dialog.get_by_label("Title").fill(MARKUP)
    dialog.get_by_label("Unlisted").check()
    assert_accessible(page)
    press(dialog, "Publish")
    expect(page.get_by_role("heading", name="Your work is published")).to_be_visible()

    work = Work.objects.get()
    first, second = work.levels.all()
    assert (work.status, work.visibility, work.title) == ("published", "unlisted", MARKUP)
    assert (work.summary, work.cover) == (MARKUP, first.picture)
    assert first.picture.crop_fractions == pytest.approx([0.4375, 0, 0.5625])
    assert second.alt_text == "A clear sky"
    assert page.locator('img[src="x"]').count() == 0


def test_a_visitor_drafts_on_a_phone_and_keeps_the_draft_on_signing_up(open_page):
    page = open_page(touch=True)
    page.goto("/studio")
    page.route("**/levels", lambda route: route.abort(), times=1)
    choose_file(page, page.locator(".drop"), "pier.jpg", picture_file().getvalue())
    expect(page.locator(".file-row")).to_contain_text("No connection")
    press(page, "Retry")
    expect(page.locator('.level[data-status="ready"]')).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_label("Title").fill("Typed just before leaving")
    press(page, "Publish")
    page.get_by_role("dialog").get_by_role("link", name="Sign up").click()
    page.locator("[name=username]").fill("ada")
    page.locator("[name=password1]").fill("amber-lantern-42")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title")).to_have_value("Typed just before leaving")
    assert Work.objects.get().author.username == "ada"


def test_a_published_work_is_measured_rearranged_withdrawn_and_deleted(open_page, author):
    work = make_work(author, levels=3, with_files=True)
    page = open_page(author)
    page.goto(f"/studio/{work.id}")
    expect(page.locator(".level").first).to_contain_text("0 plays")

    page.locator("[data-grip]").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    wait_until(lambda: work.levels.last().title == "Picture 1")

    dialog = page.get_by_role("dialog").last
    press(page, "Edit Picture 2")
    before = work.levels.first().picture_id
    choose_file(page, dialog.get_by_role("button", name="Replace"), "b.heic", HEIC)
    wait_until(lambda: work.levels.first().picture_id != before)
    expect(dialog.locator("img")).to_have_attribute("src", work.levels.first().picture.picture_url)
    press(dialog, "Delete")
    press(dialog, "Delete")
    expect(page.locator(".level__name")).to_have_text(["Picture 3", "Picture 1"])

    press(page, "Withdraw")
    press(dialog, "Withdraw")
    expect(page.locator('[data-part="status"]')).to_have_text("Draft")

    take_down(work=work, reason=MARKUP, now_ms=0)
    page.reload()
    expect(page.locator(".notice")).to_contain_text(MARKUP)
    expect(page.get_by_label("Title")).to_be_disabled()
    press(page, "Delete work")
    press(dialog, "Delete")
    expect(page).to_have_url("/studio")
    assert not Work.objects.exists()


def test_a_finger_reorders_levels_and_two_fingers_size_the_crop(open_page, author):
    work = make_work(author, levels=1, with_files=True, published=False)
    level = add_level(work=work, file=picture_file(painting(size=(800, 800))), now_ms=now_ms())
    wait_until(lambda: Level.objects.get(id=level.id).picture.is_ready)
    page = open_page(author, touch=True)
    page.goto(f"/studio/{work.id}")
    device = page.context.new_cdp_session(page)

    def swipe(*paths):
        """One finger for each (start, end)."""
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [
                {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share, "id": finger}
                for finger, ((x, y), (to_x, to_y)) in enumerate(paths)
            ]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    grips = page.locator("[data-grip]")
    swipe((centre_of(grips.last), centre_of(grips.first)))
    wait_until(lambda: work.levels.first() == level)

    press(page, "Edit Level 1")
    press(page, "Crop")
    x, y = centre_of(page.locator(".crop"))
    swipe(((x - 100, y), (x - 50, y)), ((x + 100, y), (x + 50, y)))
    press(page, "Save crop")
    wait_until(lambda: work.levels.first().picture.crop)
    assert work.levels.first().picture.crop_fractions == pytest.approx([0.25, 0.25, 0.5], abs=0.01)
