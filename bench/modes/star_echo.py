"""Star Echo's main screen, late in a game that the bot has played, and settling time away."""

import json
import subprocess

from bench.board.__main__ import new_phone
from bench.modes.harness import Bench
from bench.verdicts import at_most
from support.programs import ROOT

MODE = "04-star-echo"
BOT = ROOT / "tests/js/modes/star_echo/bot.js"
# Timing noise, not a real difference, may make a month this much slower than an hour.
AWAY_BUDGET = 1.2

LATE_GAME = """
    const bot = new (await import(process.argv[1])).Bot(1);
    while (bot.game.totals.ascensions < 5 || bot.game.run.techs.length < 22) bot.turn();
    // Room in the store keeps the drones flying.
    bot.game.run.built.store = 30;
    console.log(JSON.stringify(bot.game));
"""
STORE_SAVE = """(game) => {
    game.run.pulsedAt = 0;
    game.at = game.run.startedAt = Date.now();
    localStorage.setItem("mode:04-star-echo", JSON.stringify({version: 1, data: game}));
}"""
KEEP_PULSING = """() => {
    let frame = 0;
    window.onBenchFrame = () => frame++ % 12 || document.querySelector(".se-core").click();
}"""
SETTLE_MS = """async (game) => {
    const entry = JSON.parse(document.getElementById("mode-url").textContent);
    const {advance} = await import(new URL("rules/game.js", new URL(entry, location)));
    const time = (hours) => {
        const start = performance.now();
        for (let n = 0; n < 500; n++) advance(game, game.at + hours * 3600000, {away: true});
        return (performance.now() - start) / 500;
    };
    const rounds = Array.from({length: 15}, () => [time(1), time(30 * 24)]);
    return [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
}"""


def measure(bench: Bench) -> None:
    played = subprocess.check_output(["node", "--input-type=module", "-e", LATE_GAME, BOT.as_uri()])
    game = json.loads(played)
    chinese = new_phone(bench.browser)
    chinese.set_extra_http_headers({"Accept-Language": "zh-CN"})
    print("  in Chinese,", end="")
    bench.weigh_scripts(bench.open_mode(MODE, chinese))
    chinese.close()

    page = new_phone(bench.browser)
    page.add_init_script(f"({STORE_SAVE})({json.dumps(game)})")
    bench.open_mode(MODE, page)
    bench.weigh_scripts(page)
    bench.compare_frames(page, "main screen")
    page.evaluate(KEEP_PULSING)
    bench.compare_frames(page, "while pulsing")

    hour, month = page.evaluate(SETTLE_MS, game)
    print(f"  settling an hour away: {hour:.3f} ms; a month: {month:.3f} ms")
    print(f"  month / hour: {month / hour:.2f} ({at_most(AWAY_BUDGET, month / hour)})")
