import json
import subprocess
from itertools import groupby

from playwright.sync_api import expect

from support.programs import ROOT, require_node
from tests.support.axe import assert_accessible
from tests.support.browser import DESKTOP
from tests.support.modes import (
    go_offline_and_reload,
    left_running,
    open_mode,
    saved,
    wait_for_mode,
)

MODE = "05-rabbit-trail"
FILE = ROOT / "modes/rabbit_trail/static/rabbit_trail/levels.json"
LEVELS = json.loads(FILE.read_text())["levels"]

# Frames come only when the test asks for them, a tenth of a second apart.
MANUAL_FRAMES = """{
  const waiting = new Map();
  let [lastId, now] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const frame = () => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  window.playFrames = (count) => {
    for (frame(); count > 0; count--) (now += 100), frame();
  };
}"""
# For each stretch between two stops, whether the bot holds the button in each tenth of a second.
BOT_PLAN = """
import { collectAll, TURN_STEPS } from "./modes/rabbit_trail/generator/bot.js";
import { stopsOf } from "./modes/rabbit_trail/generator/constraints.js";
const level = JSON.parse(process.argv[1]);
const stops = stopsOf(level);
const turns = (buttons) => buttons.filter((_, step) => step % TURN_STEPS === 0).map((b) => b.held);
const plans = stops.slice(1).map((to, i) => turns(collectAll(level.course, stops[i], to)));
console.log(JSON.stringify(plans));
"""
HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""
# The highest painted pixel above the rabbit, in a run with no weather and no seed overhead.
RABBIT_TOP = """() => {
  const canvas = document.querySelector(".rt-actors");
  const { data } = canvas.getContext("2d").getImageData(canvas.width * 0.2, 0, 1, canvas.height);
  return data.findIndex(Boolean) / 4;
}"""
# Paints every clue in every way, and every place. Counts the pictures, and the different ones.
PAINT_EVERYTHING = """async () => {
  const entry = new URL(JSON.parse(document.getElementById("mode-url").textContent), location);
  const paths = ["rules/clues", "rules/course", "art/brush", "art/fork", "art/places",
    "art/landscape"];
  const modules = await Promise.all(paths.map((path) => import(new URL(`${path}.js`, entry))));
  const all = Object.assign({}, ...modules);
  const pictures = [];
  for (const [clue, { bands, mostExits, place, keepsake }] of Object.entries(all.CLUES)) {
    const exits = all.waysOf(mostExits);
    const season = all.SEASONS[bands.at(-1) - 1];
    for (const way of exits) {
      const plain = { clue, exits, way, decoy: null };
      const decoy = { kind: all.DECOYS[pictures.length % 4], side: "left" };
      pictures.push(
        all.forkPicture(plain, { season, scale: 0.2 }),
        all.forkPicture({ ...plain, decoy }, { season, scale: 0.2 }),
        all.forkPicture(plain, { season, scale: 0.2, explained: true }),
      );
    }
    const stretch = { from: 0, to: 600, top: -600, bottom: 200, name: place };
    pictures.push(all.painted({ scene: place, width: 600, height: 400, scale: 0.1 }, (brush) => {
      brush.put({ y: 400 }, () => all.paintNearTrees(brush, stretch));
      all.KEEPSAKES[keepsake](brush);
    }));
  }
  return [pictures.length, new Set(pictures.map((picture) => picture.toDataURL())).size];
}"""
# Presses at the pace of hops, which is slower than a double tap.
HOP_ON_AT_THE_FORK = """async () => {
  playFrames(200);
  for (const key of [" ", " ", "ArrowLeft"]) {
    await new Promise((resolve) => setTimeout(resolve, 600));
    dispatchEvent(new KeyboardEvent("keydown", { key }));
  }
}"""
SCROLLED = "all => all.map((strip) => new DOMMatrix(strip.style.transform).e)"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_phase(page, phase):
    expect(page.locator(".rt-run")).to_have_attribute("data-phase", phase)


def frames(page, count):
    page.evaluate("count => playFrames(count)", count)


def wait_for_guard(page):
    expect(page.locator("html")).not_to_have_attribute("data-guarded", "")


def wait_for_exits(page):
    expect(button(page, "Left")).to_be_enabled()


def exit_name(branch, *, correct):
    return next(o["label"] for o in branch["options"] if o["correct"] == correct).title()


def start_at_fork(page, level, index):
    """As if the page had been closed there."""
    way = exit_name(level["branches"][index], correct=True).lower()
    place = {"level": level["id"], "fork": {"index": index, "way": way}, "open": True}
    data = {"seeds": {}, "finished": [], "keepsakes": [], "clues": {}, "playedAtMs": 1}
    text = json.dumps({"version": 1, "data": data | {"place": place}})
    page.add_init_script(f"localStorage['mode:{MODE}'] ??= {json.dumps(text)}")


def follow_by_touch(page, turns):
    session = page.context.new_cdp_session(page)
    for held, same in groupby(turns):
        touch = {"type": "touchStart", "touchPoints": [{"x": 200, "y": 700}]}
        if held:
            session.send("Input.dispatchTouchEvent", touch)
        frames(page, len(list(same)))
        if held:
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_level_is_played_by_touch_with_one_wrong_turn_and_every_seed(open_page, site):
    level = LEVELS[0]
    first, second = level["branches"]
    command = [require_node(), "--input-type=module", "-e", BOT_PLAN, json.dumps(level)]
    plans = iter(json.loads(subprocess.check_output(command, cwd=ROOT)))
    page = open_page(touch=True, service_workers="block")
    page.add_init_script(MANUAL_FRAMES)
    open_mode(page, site, MODE)
    expect(page.locator(".rt-growth")).to_contain_text("Collect seeds")
    assert_accessible(page)
    button(page, "First Hops").tap()

    follow_by_touch(page, next(plans))
    expect_phase(page, "fork")
    seen = page.locator(".rt-picture").get_attribute("aria-label")
    assert ("9 o'clock" in seen) == (exit_name(first, correct=True) == "Left")
    assert not {"left", "right", "ahead"} & set(seen.lower().split())
    assert_accessible(page)
    button(page, exit_name(first, correct=False)).tap()
    frames(page, 79)
    expect_phase(page, "detour")
    expect(page.locator(".rt-note")).to_contain_text("A keepsake for your album!")
    frames(page, 1)
    expect(page.locator(".rt-note")).to_contain_text("Dandelion seeds drift the way")

    follow_by_touch(page, next(plans))
    expect_phase(page, "fork")
    seeds = page.locator(".rt-bar .rt-count").inner_text()
    page.reload()
    wait_for_mode(page)
    expect(page.get_by_role("heading", name="Mossy Stone")).to_be_visible()
    expect(page.locator(".rt-bar .rt-count")).to_have_text(seeds)
    button(page, exit_name(second, correct=True)).tap()
    expect(page.locator(".rt-note")).to_contain_text("Well spotted!")

    follow_by_touch(page, next(plans))
    expect_phase(page, "toy")
    button(page, "Skip").tap()
    follow_by_touch(page, next(plans))
    total = len(level["course"]["seeds"]) + len(first["reward"] + second["reward"])
    expect(page.locator(".rt-card")).to_contain_text(f"{total} of {total} seeds")
    assert saved(page, MODE)["finished"] == [level["id"]]

    button(page, "Meadow").tap()
    expect(page.locator(".rt-growth")).to_contain_text(f"grown {-(-total // 8)} flowers")
    button(page, "Album").tap()
    button(page, "Mossy Stone").tap()
    expect(page.locator(".rt-spread")).to_contain_text("northern hemisphere")
    button(page, "Keepsakes 1/10").tap()
    expect(page.locator(".rt-entries")).to_contain_text("Four-leaf clover")
    assert_accessible(page)


def test_keys_play_a_calm_run_that_waits_while_the_tab_is_hidden(open_page, site):
    level = LEVELS[0]
    page = open_page(size=DESKTOP, service_workers="block", reduced_motion="reduce")
    page.add_init_script(MANUAL_FRAMES)
    open_mode(page, site, MODE)
    page.keyboard.press("Enter")
    strips = page.locator(".rt-strip")
    before = strips.evaluate_all(SCROLLED)
    frames(page, 10)
    moved = strips.evaluate_all(SCROLLED)
    assert sum(a != b for a, b in zip(before, moved, strict=True)) == 1

    page.evaluate(HIDE_TAB)
    frames(page, 50)
    expect_phase(page, "paused")
    assert strips.evaluate_all(SCROLLED) == moved
    assert saved(page, MODE)["seeds"][level["id"]] != "0"
    page.keyboard.press("Enter")

    # A child who is still hopping as the card appears chooses nothing.
    page.evaluate(HOP_ON_AT_THE_FORK)
    expect_phase(page, "fork")
    wait_for_exits(page)
    page.keyboard.press(f"Arrow{exit_name(level['branches'][0], correct=True)}")
    expect_phase(page, "running")
    frames(page, 300)  # The frames, which had stopped at the fork, go on to the next.
    expect(page.get_by_role("heading", name="Mossy Stone")).to_be_visible()

    page.keyboard.press("Escape")
    button(page, "Start again").press("Enter")
    frames(page, 200)
    wait_for_exits(page)
    page.keyboard.press(f"Arrow{exit_name(level['branches'][0], correct=True)}")
    expect_phase(page, "detour")  # The clue has turned the other way.


def test_a_tracked_hand_chooses_an_exit_hops_and_scrolls_the_album(open_page, site):
    level = LEVELS[0]
    width, height = 640, 360
    page = open_page(size=(width, height), service_workers="block", reduced_motion="reduce")
    sockets = []
    page.route_web_socket("ws://localhost/hand", lambda socket: sockets.append(socket))
    settings = json.dumps({"motionCaptureUrl": "ws://localhost/hand"})
    page.add_init_script(f"localStorage['tilelight:settings'] = {json.dumps(settings)}")
    page.add_init_script(MANUAL_FRAMES)
    start_at_fork(page, level, 0)
    open_mode(page, site, MODE)
    wait_for_guard(page)

    def hand(x, y, *, grab):
        for _ in range(3):
            sockets[0].send(json.dumps({"x": x / width, "y": y / height, "grab": grab}))
        state = "closed" if grab else "open"
        expect(page.locator("[data-hand-cursor]")).to_have_attribute("data-hand-cursor", state)

    def grab(control, *, drag_up=0):
        wait_for_guard(page)
        box = control.bounding_box()
        x, y = box["x"] + 22, box["y"] + 22
        hand(x, y, grab=False)
        hand(x, y, grab=True)
        hand(x, y - drag_up, grab=True)
        hand(x, y - drag_up, grab=False)

    # A hand could not close the settings again.
    grab(button(page, "Settings"))
    grab(button(page, exit_name(level["branches"][0], correct=True)))
    expect_phase(page, "running")

    frames(page, 1)
    on_the_ground = page.evaluate(RABBIT_TOP)
    hand(200, 200, grab=True)
    frames(page, 3)
    assert page.evaluate(RABBIT_TOP) < on_the_ground - 40

    for name in ("Pause", "Meadow", "Album"):
        grab(button(page, name))
    entry = button(page, "Dandelion Corner")
    last = page.locator(".rt-entries > li").last
    expect(last).not_to_be_in_viewport()
    grab(entry, drag_up=280)
    expect(last).to_be_in_viewport(ratio=0.5)
    expect(entry).to_be_attached()


def test_a_finger_hops_while_a_thumb_rests_on_the_screen(open_page, site):
    page = open_page(touch=True, service_workers="block", reduced_motion="reduce")
    page.add_init_script(MANUAL_FRAMES)
    start_at_fork(page, LEVELS[0], 0)
    open_mode(page, site, MODE)
    button(page, exit_name(LEVELS[0]["branches"][0], correct=False)).tap()
    session = page.context.new_cdp_session(page)
    thumb, finger = {"id": 0, "x": 20, "y": 780}, {"id": 1, "x": 300, "y": 700}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb]})
    frames(page, 35)
    on_the_ground = page.evaluate(RABBIT_TOP)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb, finger]})
    frames(page, 4)
    assert page.evaluate(RABBIT_TOP) < on_the_ground - 60


def test_the_two_wrong_exits_of_a_fork_lead_to_two_places(open_page, site):
    level, index, branch = next(
        (level, index, branch)
        for level in LEVELS
        for index, branch in enumerate(level["branches"])
        if len(branch["options"]) == 3
    )
    page = open_page(service_workers="block", reduced_motion="reduce")
    page.add_init_script(MANUAL_FRAMES)
    start_at_fork(page, level, index)
    seen = []
    for way in (option["label"] for option in branch["options"] if not option["correct"]):
        open_mode(page, site, MODE)
        wait_for_guard(page)
        button(page, way.title()).click()
        expect_phase(page, "detour")
        scene = page.locator(".rt-run [data-scene]").get_attribute("data-scene")
        place = page.locator(".rt-note strong").inner_text()
        frames(page, 50)
        seen += [scene, place, page.locator(".rt-note strong").inner_text()]
    assert len(set(seen)) == 6
    assert saved(page, MODE)["keepsakes"] == sorted(branch["detour"])


def test_it_opens_offline_in_chinese_paints_every_clue_and_unmounts_cleanly(open_page, site):
    page = open_page(locale="zh-CN")
    start_at_fork(page, LEVELS[10], 0)
    open_mode(page, site, MODE)
    go_offline_and_reload(page)
    expect(page.locator(".rt-card")).to_contain_text("小兔")
    assert page.evaluate(PAINT_EVERYTHING) == [82, 82]
    assert left_running(page, times=3) == []
