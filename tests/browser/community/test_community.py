import re
from types import SimpleNamespace

from playwright.sync_api import expect

from community.models import Collection, Comment, Follow
from support.works import make_work, picture_file
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.gifts import send_gift
from tests.support.tables import Surface

MESSAGE = "Happy birthday, <b>Mum</b>"


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def test_a_visitor_sends_a_gift_and_another_opens_it(open_page):
    sender = open_page()
    sender.goto("/")
    sender.get_by_role("link", name="Send a photo as a puzzle gift").click()
    sender.wait_for_url("**/gifts*")  # Until its scripts have loaded, nothing keeps a draft.
    sender.get_by_label("Your message").fill(MESSAGE)
    sender.reload()
    photo = {"name": "mum.jpg", "mimeType": "image/jpeg", "buffer": picture_file().getvalue()}
    sender.get_by_label("Choose a photo").set_input_files(photo)
    assert_accessible(sender)
    button(sender, "Get the link").dblclick()
    link = sender.get_by_label("The link to send").input_value()

    page = open_page()
    page.goto(link)
    board = Board(page).ready()
    board.swap(0, board.tiles().index(0))
    page.reload()
    assert board.ready().tiles()[0] == 0
    assert "birthday" not in page.content()
    board.solve()
    expect(page.get_by_text(MESSAGE)).to_be_visible()
    page.reload()
    expect(page.get_by_alt_text("The finished picture")).to_be_visible()
    assert_accessible(page)
    assert "sessionid" not in str(page.context.cookies())

    sender.goto("/gifts")
    expect(sender.locator(".entry")).to_have_text([re.compile("Solved")])
    expect(sender.locator("[data-new-notices]")).to_be_visible()


def test_a_classic_gift_opens_after_a_connection_comes_back(open_page, api, make_player):
    gift = send_gift(api(make_player()), MESSAGE, pieces=4)
    table = api().get(f"/api/gifts/{gift}").json()["table"]
    page = open_page(size=(1000, 700))
    page.goto(f"/gifts/{gift}")
    surface = Surface(page, SimpleNamespace(table=table)).ready()
    surface.drag_home(0, 1)
    page.reload()
    surface.ready().expect_groups(3)
    page.context.set_offline(True)
    surface.drag_home(2, 3)
    expect(page.get_by_text("No connection")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text(MESSAGE)).to_be_visible()


def test_a_player_comments_follows_and_collects_on_a_works_page(open_page, make_player):
    work = make_work(make_player(), levels=1, with_files=True)
    page = open_page(make_player("ada"))
    page.goto(f"/works/{work.id}")
    page.get_by_label("Write a comment").fill(MESSAGE)
    button(page, "Follow").click()
    expect(button(page, "Following")).to_be_focused()
    button(page, "Post").dblclick()
    expect(page.locator(".comment .plain-text")).to_have_text([MESSAGE])
    button(page, "Reply").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("And again")
    button(dialog, "Post").click()
    expect(page.locator(".comment--reply")).to_contain_text("And again")
    assert_accessible(page)
    button(page, "Collect").click()
    dialog.get_by_role("textbox").fill("Seas")
    button(dialog, "Create").click()
    expect(dialog.get_by_label("Seas")).to_be_checked()
    assert (Comment.objects.count(), Follow.objects.count()) == (2, 1)

    page.goto(f"/collections/{Collection.objects.get().id}")
    button(page, "Edit").click()
    dialog.get_by_label("Show it to everyone").check()
    button(dialog, "Save").click()
    expect(button(page, "Share")).to_be_visible()
    assert_accessible(page)
