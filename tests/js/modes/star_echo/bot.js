/**
 * Plays Star Echo at a person's pace. `node tests/js/modes/star_echo/bot.js` prints the figures
 * in the mode's README.
 */
import { canAscend } from "../../../../modes/star_echo/static/star_echo/rules/ascension.js";
import { bonusesOf } from "../../../../modes/star_echo/static/star_echo/rules/bonuses.js";
import * as crystals from "../../../../modes/star_echo/static/star_echo/rules/crystals.js";
import * as data from "../../../../modes/star_echo/static/star_echo/rules/data.js";
import {
  crystalCost,
  isFragmentDue,
} from "../../../../modes/star_echo/static/star_echo/rules/decoding.js";
import * as trips from "../../../../modes/star_echo/static/star_echo/rules/expeditions.js";
import { advance, perform } from "../../../../modes/star_echo/static/star_echo/rules/game.js";
import * as mining from "../../../../modes/star_echo/static/star_echo/rules/mining.js";
import { below, seeded } from "../../../../modes/star_echo/static/star_echo/rules/random.js";
import * as tree from "../../../../modes/star_echo/static/star_echo/rules/research.js";
import { lockAt } from "../../../../modes/star_echo/static/star_echo/rules/routes.js";
import { isOpen, newGame } from "../../../../modes/star_echo/static/star_echo/rules/state.js";

const { SECOND, MINUTE, HOUR, DAY } = data;
/** Wednesday 2027-01-06 at 12:10 UTC, when no great tide runs. */
export const START = 1_799_237_400_000;

/** Seconds that a person takes. */
const PACE = { pulse: 0.25, tap: 1.5, screen: 2, study: 3, node: 1.2, read: 18, rest: 6 };
const PULSES_IN_A_BURST = 16;

/** What a sensible person does at the node being faced. */
export function sensibleMove(game, random) {
  const { trip } = game.run;
  const bonuses = bonusesOf(game);
  const health = trips.healthOf(trip, bonuses) / bonuses.health;
  const node = trip.nodes[trip.at];
  if (trip.foe) return trip.foe.surging && random() < 0.9 ? "shield" : "fire";
  if (node.kind === "rest") return health < 0.75 ? "repair" : "tune";
  if (node.kind === "choice") return health > 0.6 && random() < 0.6 ? "bold" : "careful";
  if (node.kind === "puzzle") return `${random() < 0.8 ? lockAt(node).answer : below(random, 3)}`;
  return "open";
}

export class Bot {
  firstDecodeMs = null;
  /** The longest time with nothing to do but pulse. */
  longestWaitMs = 0;
  #sector = 0;

  constructor(seed) {
    this.random = seeded(seed ^ 0x5eed);
    // Each seed starts at another minute of the hour, so great tides fall anywhere in a run.
    this.game = newGame(seed, START + below(this.random, 60) * MINUTE);
    this.startedAt = this.busyAt = this.game.at;
  }

  wait(seconds) {
    const ms = Math.round(seconds * SECOND * (0.75 + this.random() / 2));
    this.game = advance(this.game, this.game.at + ms).game;
  }

  act(seconds, action, argument) {
    if (action !== "pulse") {
      this.longestWaitMs = Math.max(this.longestWaitMs, this.game.at - this.busyAt);
    }
    this.wait(seconds);
    const { game, events } = perform(this.game, action, argument);
    this.game = game;
    if (action !== "pulse") this.busyAt = game.at;
    return events[0];
  }

  /** It starts on a lit node, and looks ahead only four times in five. */
  decode(tier) {
    this.act(PACE.screen, "openCrystal", tier);
    this.wait(PACE.study);
    let event;
    while (this.game.run.crystal) {
      const { crystal } = this.game.run;
      const { path } = crystal;
      const options = path.length
        ? crystals.nextNodes(crystal, path)
        : crystals.goodStarts(crystal);
      const careless = options[below(this.random, options.length)];
      const isCareful = path.length > 0 && this.random() < 0.8;
      const node = isCareful ? crystals.solve(crystal, path)[path.length] : careless;
      event = this.act(PACE.node, "trace", node);
      if (event.stuck) this.act(PACE.tap, "undo", path.length);
    }
    this.firstDecodeMs ??= this.game.at - this.startedAt;
    this.wait(event.fragment === null ? PACE.tap : PACE.read);
    this.busyAt = this.game.at;
  }

  /** It goes a sector deeper after a win, and one back after a defeat. */
  explore() {
    const sector = Math.min(this.#sector, trips.deepestSector(this.game));
    this.act(PACE.screen, "launch", sector);
    while (!this.game.run.trip.end) {
      const seconds = this.game.run.trip.foe ? PACE.tap : PACE.study;
      this.act(seconds, "explore", sensibleMove(this.game, this.random));
    }
    this.#sector = Math.max(0, sector + (this.game.run.trip.end === "won" ? 1 : -1));
    this.act(PACE.screen, "dock");
  }

  /** Does the most pressing thing, or else pulses for a while and rests. */
  turn() {
    const { game } = this;
    const { run } = game;
    const bonuses = bonusesOf(game);
    const cost = (building) => mining.costOf(game, building);
    const affords = (price) => run.shards >= price;
    const output = mining.outputOf(game, bonuses);
    const tech = isOpen(game, "tech") && tree.nextTech(game);
    const tier = [2, 1, 0].find((n) => n < bonuses.tiers && affords(crystalCost(game, bonuses, n)));
    const canDecode = isOpen(game, "decode") && tier !== undefined;
    const dearest = Math.max(cost("drone"), crystalCost(game, bonuses, bonuses.tiers - 1));

    if (game.offer) return this.act(PACE.read, "choosePerk", game.offer.perks[0]);
    if (canDecode && isFragmentDue(game)) return this.decode(tier);
    if (canAscend(game)) return this.act(PACE.rest, "ascend");
    if (tech && tree.techStatus(game, tech) === "ready") {
      return this.act(PACE.screen + PACE.tap, "research", tech);
    }
    if (mining.capOf(game, bonuses) < dearest * 1.5 && affords(cost("store"))) {
      return this.act(PACE.tap, "build", "store");
    }
    for (const building of bonuses.antennas ? ["drone", "antenna"] : ["drone"]) {
      if (affords(cost(building)) && cost(building) < 40 * output) {
        return this.act(PACE.tap, "build", building);
      }
    }
    const canLaunch = isOpen(game, "explore") && trips.energyOf(game) > 0;
    if (canLaunch && (!canDecode || this.random() < 0.25)) return this.explore();
    if (canDecode) return this.decode(tier);
    for (let n = 0; n < PULSES_IN_A_BURST; n++) this.act(PACE.pulse, "pulse");
    this.wait(PACE.rest);
  }

  /** @returns {number} The run's minutes. */
  playRun() {
    const { ascensions } = this.game.totals;
    while (this.game.totals.ascensions === ascensions) this.turn();
    return this.game.chronicle.at(-1).ms / MINUTE;
  }

  /** Plays for some minutes, and is then away for some hours. */
  visit(minutes, hoursAway) {
    const end = this.game.at + minutes * MINUTE;
    while (this.game.at < end) this.turn();
    this.game = advance(this.game, this.game.at + hoursAway * HOUR, { away: true }).game;
    this.busyAt = this.game.at;
  }
}

/** The share of first-sector expeditions won with no bonus of any kind. */
export function bossRate(count, move = sensibleMove) {
  const random = seeded(1);
  let wins = 0;
  for (let seed = 0; seed < count; seed++) {
    const game = newGame(seed, START);
    game.totals.mostTechs = data.OPENINGS.explore[1];
    trips.launch(game, 0);
    while (!game.run.trip.end) trips.explore(game, move(game, random));
    wins += game.totals.bosses;
  }
  return wins / count;
}

export function pacingOf(seed) {
  const bot = new Bot(seed);
  const first = bot.playRun();
  const { firstDecodeMs, longestWaitMs } = bot;
  const minutes = [first, ...[2, 3, 4, 5].map(() => bot.playRun())];
  return { firstDecodeMs, longestWaitMs, minutes, game: bot.game };
}

function report(seeds) {
  const spread = (values) => {
    const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(1));
    return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
  };
  const all = Array.from({ length: seeds }, (_, seed) => pacingOf(seed + 1));
  console.log("First decode, s:", spread(all.map((one) => one.firstDecodeMs / SECOND)));
  console.log("Longest wait, s:", spread(all.map((one) => one.longestWaitMs / SECOND)));
  for (const run of [0, 1, 2, 3, 4]) {
    console.log(`Run ${run + 1}, min:`, spread(all.map((one) => one.minutes[run])));
  }
  const faster = all.filter(({ minutes }) => minutes.every((m, i) => !i || m < minutes[i - 1]));
  console.log(`Faster each time: ${faster.length} of ${seeds}`);
  console.log("Boss beaten with no technology:", bossRate(4000));
  const days = [1, 2, 3, 4, 5].map((seed) => {
    const bot = new Bot(seed);
    while (bot.game.perks.length < 18) bot.visit(10, 12);
    return (bot.game.at - bot.startedAt) / DAY;
  });
  console.log("Days to all 18 stars, at two visits of 10 minutes a day:", spread(days));
}

if (process.argv[1] === import.meta.filename) report(Number(process.argv[2] ?? 50));
