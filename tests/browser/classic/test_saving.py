from playwright.sync_api import expect

from tilelight.timesource import now_ms
from works.services.publishing import take_down


def test_moves_made_offline_survive_closing_the_tab_and_arrive_once(open_table, clock):
    surface = open_table()
    context = surface.page.context
    context.set_offline(True)
    surface.drag_home(0, 1, 2)
    surface.expect_groups(10)
    expect(surface.page.get_by_text("Offline. Your moves are kept.")).to_be_visible()
    surface.page.close()

    clock.advance(24 * 3_600_000)
    context.set_offline(False)
    page = context.new_page()
    for _ in range(2):
        page.goto(f"/tables/{surface.game.id}")
        expect(page.locator("[data-table]")).to_have_attribute("data-groups", "10")
    assert surface.game.fetch()["seq"] == 3
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ":table:" in key]


def test_two_devices_end_in_the_same_state(open_table):
    one = open_table()
    other = open_table(game=one.game)
    one.drag_home(0)
    one.pieces()
    other.page.route("**/moves", lambda route: route.abort())
    # The second device has not heard of the join when it moves the piece away.
    other.drag(other.dealt(1), other.home(11), drop=False)
    one.drag_home(1)
    other.expect_groups(11)
    other.page.mouse.up()
    other.drag_home(2)
    other.page.unroute("**/moves")
    for device in (one, other):
        device.expect_groups(10)
    assert [piece[3] for piece in other.pieces()[:3]] == [0, 0, 0]


def test_a_takedown_closes_an_open_page_with_a_notice(open_table, work):
    page = open_table().page
    take_down(work=work, reason="", now_ms=now_ms())
    expect(page.locator(".toast")).to_contain_text("its table is closed")


def test_deleting_a_table_asks_first(open_table):
    surface = open_table()
    page = surface.page
    page.get_by_role("link", name="My puzzles").click()
    page.get_by_role("button", name="Delete Harbour lights").click()
    assert surface.game.fetch()["status"] == "playing"
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No jigsaw on the table")).to_be_visible()
