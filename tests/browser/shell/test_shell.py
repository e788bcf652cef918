import pytest
from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.browser import DESKTOP
from tests.support.players import PASSWORD

COUNT_VOICES = """
window.voices = 0;
window.contexts = 0;
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.contexts++; }
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.voices++; start.call(this, at); };
"""


@pytest.fixture
def page(open_page):
    return open_page(service_workers="block", reduced_motion="reduce")


def open_settings(page):
    page.locator("[data-open-settings]").click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_settings_apply_at_once_in_every_tab_and_outlast_a_reload(open_page):
    page = open_page(color_scheme="light", service_workers="block")
    page.goto("/modes")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")

    open_settings(page)
    assert_accessible(page)
    page.get_by_label("Dark").check()
    page.get_by_label("Reduced").check()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    page.get_by_text("Motion capture").click()
    address = page.get_by_label("Motion-capture address")
    address.fill("localhost:8765")
    address.blur()
    expect(page.get_by_role("alert")).to_contain_text("ws://")
    assert_accessible(page)
    address.fill("ws://localhost:8765")
    address.blur()
    page.get_by_role("button", name="Done").click()
    expect(page.locator("[data-open-settings]")).to_be_focused()

    open_settings(page)
    page.get_by_label("简体中文").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(page.locator("html")).to_have_attribute("data-motion", "reduce")
    page.wait_for_load_state()
    open_settings(page)
    expect(page.locator("#capture-address")).to_have_value("ws://localhost:8765")

    other_tab = page.context.new_page()
    other_tab.goto("/modes")
    other_tab.evaluate(
        "import('#js/shell/settings.js').then((s) => s.updateSettings({ theme: 'light' }))"
    )
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_sound_waits_for_a_gesture_and_obeys_its_switch(page):
    page.add_init_script(COUNT_VOICES)
    page.goto("/modes")
    play = "async () => ((await import('#js/shell/sound.js')).playSound('clear'), voices)"
    assert (page.evaluate(play), page.evaluate("contexts")) == (0, 0)

    with page.expect_response("**/effects.js"):
        open_settings(page)
    page.evaluate("import('#js/shell/effects.js').then(() => null)")
    heard = page.evaluate(play)
    assert heard > 0
    page.get_by_label("Sound").uncheck()
    assert page.evaluate(play) == heard


def test_every_effect_is_audible_short_and_unclipped(page):
    page.goto("/modes")
    sounds = page.evaluate("""async () => {
      const { EFFECTS, playEffect } = await import("#js/shell/effects.js");
      const peak = (samples) => samples.reduce((most, s) => Math.max(most, Math.abs(s)), 0);
      return Promise.all(Object.keys(EFFECTS).map(async (name) => {
        const context = new OfflineAudioContext(1, 55000, 22000);
        playEffect(context, name, 49);
        const samples = (await context.startRendering()).getChannelData(0);
        return { name, peak: peak(samples), tail: peak(samples.subarray(45000)) };
      }));
    }""")
    assert len(sounds) > 15
    assert [s for s in sounds if not 0.01 < s["peak"] < 1 or s["tail"] > 0.001] == []


def test_a_wrong_password_is_explained_and_the_right_one_is_greeted(page, make_player):
    make_player("lantern")
    page.goto("/account")
    page.locator("[name=login]").fill("lantern")
    page.get_by_label("Password").fill("not it")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("alert")).to_contain_text("not correct")
    assert_accessible(page)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator(".toast--success")).to_contain_text("lantern")
    page.get_by_role("button", name="Create token").click()
    expect(page.locator("[data-new-token]")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize(("scheme", "size"), [("dark", (360, 640)), ("light", DESKTOP)])
def test_the_shells_pages_are_accessible_and_fit_the_screen(open_page, make_player, scheme, size):
    player = make_player(name="W" * 40, email="player@example.org")
    page = open_page(player, size=size, color_scheme=scheme, reduced_motion="reduce")
    for path in ["/account", "/accounts/signup/", "/accounts/email/", "/nowhere"]:
        page.goto(path)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0], path
