"""The whole spine, with nothing set up behind the pages' back."""

from playwright.sync_api import expect

from support.works import painting, picture_file
from tests.support.board import Board
from tests.support.browser import DESKTOP
from tests.support.players import PASSWORD


def sign_up(page, username):
    page.goto("/accounts/signup/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page).to_have_url("/")


def photo(seed):
    data = picture_file(painting(seed, (900, 600))).getvalue()
    return {"name": f"IMG_{seed}.jpg", "mimeType": "image/jpeg", "buffer": data}


def test_a_creator_publishes_photos_and_a_guest_is_ranked_on_them(open_page, settings):
    settings.MIN_MOVE_MS = 0
    studio = open_page(size=DESKTOP)
    sign_up(studio, "ada")
    studio.goto("/studio")
    with studio.expect_file_chooser() as chooser:
        studio.locator(".drop").click()
    chooser.value.set_files([photo(1), photo(2)])
    expect(studio.locator('.level[data-status="ready"]')).to_have_count(2)
    studio.get_by_role("button", name="Publish", exact=True).click()
    dialog = studio.get_by_role("dialog").last
    dialog.get_by_label("Title").fill("Holiday")
    dialog.get_by_role("button", name="Publish", exact=True).click()
    expect(studio.get_by_role("heading", name="Your work is published")).to_be_visible()

    page = open_page()
    page.goto("/")
    page.get_by_role("link", name="Holiday", exact=True).first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Holiday")
    work_url = page.url
    page.get_by_role("link", name="Play", exact=True).click()
    board = Board(page).ready()
    board.solve()
    page.get_by_role("button", name="Next level").click()
    expect(page.get_by_role("gridcell")).to_have_count(16)
    board.solve()
    guest = page.request.get("/api/me").json()["user"]
    assert guest["isGuest"]
    expect(page.locator(".leaderboard__row--me")).to_contain_text(guest["name"])

    sign_up(page, "bea")
    page.goto(work_url)
    expect(page.locator(".leaderboard__row--me")).to_contain_text("bea")
