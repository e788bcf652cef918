"""The checks that every mode's browser test repeats."""

from pathlib import Path

from playwright.sync_api import expect

LEAKS = Path(__file__).with_name("leaks.js").read_text().rstrip(";\n")


def wait_for_mode(page):
    expect(page.locator("[data-mode-state]")).to_have_attribute("data-mode-state", "ready")


def open_mode(page, site, mode_id):
    page.goto(f"{site.url}/modes/{mode_id}")
    wait_for_mode(page)


def saved(page, mode_id):
    """The mode's data as this browser holds it, or None."""
    return page.evaluate("key => JSON.parse(localStorage.getItem(key))?.data", f"mode:{mode_id}")


def go_offline(page):
    """Cut the network and empty the HTTP cache, leaving only what the shell has stored."""
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


def go_offline_and_reload(page):
    go_offline(page)
    page.reload()
    wait_for_mode(page)


def left_running(page, times=20):
    """Listeners, timers, frames and observers that outlive `unmount`. Ends with it mounted."""
    return page.evaluate(LEAKS, times)


def assert_unmounts_cleanly(page):
    left = left_running(page)
    assert not left, "\n".join(left)
