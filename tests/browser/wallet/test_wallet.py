from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.browser import DESKTOP
from tests.support.wallet import appoint_manager


def test_an_admins_grant_reaches_the_player_and_can_be_reversed(open_page, make_player, clock):
    phone = open_page(make_player("owner", email="owl@example.org"), timezone_id="Asia/Shanghai")
    phone.goto("/wallet")
    expect(phone.locator("[data-balance]")).to_have_text("10")

    office = open_page(appoint_manager(make_player("manager")), size=DESKTOP)
    office.goto("/admin/wallet/wallet/?q=owl@example.org")
    office.get_by_role("link", name="owner", exact=True).click()
    office.get_by_label("Light points").fill("5")
    office.get_by_label("Reason").fill("Won the <b>winter</b> contest")
    office.get_by_role("button", name="Apply").click()
    expect(office.locator("[data-balance]")).to_have_text("15")

    phone.reload()
    expect(phone.locator("[data-wallet-balance]")).to_have_text("15")
    newest = phone.locator(".wallet-entry").first
    expect(newest).to_contain_text("Granted by an admin: Won the <b>winter</b> contest")
    expect(newest).to_contain_text("+5")
    expect(newest.locator("time")).to_contain_text("8:00")
    assert_accessible(phone)

    office.get_by_role("row").filter(has_text="winter").get_by_role("link").click()
    office.get_by_label("Reason").fill("Wrong player")
    office.get_by_role("button", name="Reverse").click()
    expect(office.get_by_text("The entry has been reversed.")).to_be_visible()
    phone.reload()
    expect(phone.locator("[data-balance]")).to_have_text("10")
