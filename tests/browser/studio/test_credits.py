from playwright.sync_api import expect

from support.works import make_work
from tests.support.board import Board


def test_credits_typed_in_the_studio_show_when_the_puzzle_is_finished(open_page, make_player):
    work = make_work(make_player(), levels=1, with_files=True, allow_remix=True)
    page = open_page(work.author)
    page.goto(f"/studio/{work.id}")
    page.get_by_role("button", name="Picture 1").first.click()
    page.get_by_label("Picture's creator").fill("<b>Mei</b>")
    page.get_by_label("Source link").fill("museum")
    page.get_by_label("Caption").fill("Oil, 1902")
    expect(page.get_by_text("starts with http")).to_be_visible()
    page.get_by_label("Source link").fill("https://museum.example/1")
    page.get_by_label("Licence").fill("CC BY-ND 4.0")
    expect(page.get_by_role("switch", include_hidden=True)).not_to_be_checked()

    page.goto(f"/works/{work.id}/relaxed")
    Board(page).solve()
    credits = page.locator("[data-credits]")
    expect(credits).to_have_text("Oil, 1902Picture: <b>Mei</b> · CC BY-ND 4.0 · Source")
    expect(credits.get_by_text("Source")).to_have_attribute("href", "https://museum.example/1")
