"""What a player hears and feels."""

from support.works import make_work
from tests.support.board import RUNS
from tests.support.play import until

# Passes everything on to the real Web Audio, and measures what reaches the speakers.
LISTEN = """
Object.assign(window, { contexts: 0, voices: 0, peak: 0, vibrations: [] });
navigator.vibrate = (pattern) => vibrations.push(pattern);
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts++; }
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { voices++; start.call(this, at); };
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (target) {
  if (target === this.context.destination) {
    const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    const samples = new Float32Array(meter.fftSize);
    setInterval(() => {
      meter.getFloatTimeDomainData(samples);
      peak = Math.max(peak, ...samples);
    }, 100);
  }
  return connect.call(this, target);
};
"""
# Playwright's own look at a page counts as a gesture, so this page reports by itself.
REPORT_AT_THE_DIALOG = """
new MutationObserver(() => {
  if (!document.querySelector("dialog")) return;
  console.info(`heard ${contexts}, felt ${vibrations.length}`);
}).observe(document, { childList: true, subtree: true });
"""
# Nothing is joined. Swapping cells 0 and 1 joins two pieces, and then 3 and 4 joins a square.
UNJOINED = [1, 0, 8, 4, 3, 7, 2, 6, 5]


def test_moves_are_heard_and_felt_until_each_is_switched_off(start_game):
    game = start_game(UNJOINED, prepare=lambda page: page.add_init_script(LISTEN))
    page = game.page

    def swap(one, other):
        game.board.tap(one)
        page.evaluate("import('#js/shell/effects.js').then(() => { voices = 0; vibrations = [] })")
        game.board.tap(other)
        return page.evaluate("[voices, vibrations.flat().length]")

    def switch_off(setting):
        game.button("Settings").click()
        page.get_by_label(setting).uncheck()
        page.keyboard.press("Escape")
        game.board.ready()

    (plain, knock), (pair, purr), (square, _) = swap(2, 6), swap(0, 1), swap(3, 4)
    assert 0 < plain < pair < square
    assert 0 < knock < purr
    until(page, lambda: page.evaluate("peak > 0.01"))

    switch_off("Sound")
    heard, felt = swap(3, 4)
    assert heard == 0 < felt
    switch_off("Vibration")
    assert swap(3, 4) == [0, 0]


def test_nothing_is_heard_or_felt_before_the_first_gesture(open_page, make_player, api, clock):
    player = make_player()
    work = make_work(player, levels=1, with_files=True)
    run = api(player).post(RUNS, {"workId": work.id}).json()
    clock.advance(300_000)
    page = open_page(player)
    page.add_init_script(LISTEN + REPORT_AT_THE_DIALOG)
    with page.expect_console_message(lambda message: "heard" in message.text) as report:
        page.goto(f"/play/{run['runId']}")
    assert report.value.text == "heard 0, felt 0"
