from playwright.sync_api import expect

from support.works import make_work
from tests.support.board import Board


def test_the_language_chosen_in_the_settings_reaches_pages_and_scripts(open_page, make_player):
    work = make_work(make_player(), levels=2, with_files=True)
    page = open_page(service_workers="block", reduced_motion="reduce")
    page.goto("/")
    page.locator("[data-open-settings]").click()
    page.get_by_label("简体中文").click()
    expect(page.get_by_placeholder("搜索标题、标签或作者")).to_be_visible()

    page.goto(f"/works/{work.id}/play")
    board = Board(page).ready()
    expect(page.locator("script[src$='/play/zh-hans.js']")).to_be_attached()
    expect(page.get_by_role("heading", level=1)).to_contain_text("第 1 关")
    for prop in ["提示", "查看原图", "冻结时间"]:
        expect(page.get_by_role("button", name=prop, exact=True)).to_be_visible()
    page.get_by_role("button", name="冻结时间").click()
    expect(page.get_by_role("dialog")).to_contain_text("你的光点")
    page.get_by_role("button", name="取消").click()
    board.ready().solve()
    expect(page.get_by_role("button", name="下一关")).to_be_visible()

    page.goto("/modes/01-number-stroke")
    expect(page).to_have_title("数字一笔画 · Tilelight")
    expect(page.get_by_role("button", name="重置")).to_be_visible()
