"""A double tap or a held key never presses what has only just appeared."""

import pytest
from playwright.sync_api import expect

from tests.support.play import overlap

OPEN_UNDER_THE_FINGER = """async dismissible => {
    const {openDialog} = await import("#js/shell/dialog.js");
    const {h} = await import("#js/shell/dom.js");
    window.presses = [];
    const button = (name, then) => {
        const element = h("button", {onclick: () => (presses.push(name), then())}, name);
        element.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 99";
        return element;
    };
    document.body.append(button("Ask", () => {
        const body = button("Pay", () => dialog.close());
        const dialog = openDialog({title: "Sure?", dismissible, body});
    }));
}"""


@pytest.fixture
def page(open_page):
    page = open_page(touch=True, reduced_motion="reduce")
    page.goto("/modes")
    return page


def test_a_double_tap_opens_a_dialog_and_another_only_closes_it(page):
    page.evaluate(OPEN_UNDER_THE_FINGER, True)
    page.mouse.dblclick(195, 422)
    assert page.evaluate("presses") == ["Ask"]
    page.get_by_role("button", name="Pay").click(trial=True)
    page.mouse.dblclick(195, 422)
    assert page.evaluate("presses") == ["Ask", "Pay"]


def test_a_held_key_presses_once(page):
    page.evaluate(OPEN_UNDER_THE_FINGER, True)
    page.get_by_role("button", name="Ask").focus()
    for _ in range(6):
        page.keyboard.down("Enter")
    assert page.evaluate("presses") == ["Ask"]


def test_a_dialog_that_needs_an_answer_outlives_escape(page):
    page.evaluate(OPEN_UNDER_THE_FINGER, False)
    page.get_by_role("button", name="Ask").click()
    for _ in range(4):
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Pay").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("presses") == ["Ask", "Pay"]


def test_a_toast_moves_off_the_controls(page):
    page.goto("/accounts/login/")
    page.locator("main a").last.evaluate(
        "link => link.style.cssText = 'position: fixed; inset: 60px 0 auto; height: 120px'"
    )
    page.evaluate("import('#js/shell/toast.js').then(({toast}) => toast('A notice'))")
    notice = page.locator(".toast").bounding_box()
    controls = page.locator(":is(a, button, input):visible").all()
    assert not any(overlap(notice, control.bounding_box()) for control in controls)
