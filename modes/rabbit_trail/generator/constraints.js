/** The rules that the levels keep. Each function names those that are broken. */
import { CLUES, PLACE_OF } from "../static/rabbit_trail/rules/clues.js";
import { BRANCH_LENGTH, FINISH_LENGTH, segmentsOf } from "../static/rabbit_trail/rules/course.js";
import { finishX, signpostX } from "../static/rabbit_trail/rules/journey.js";
import { collectAll } from "./bot.js";

/** @import {Level} from "../static/rabbit_trail/rules/course.js" */

/** @param {Record<string, boolean>} rules */
const broken = (rules) => Object.keys(rules).filter((rule) => !rules[rule]);

/** @param {Omit<Level, "course">} level */
export function layoutFaults(level) {
  const { paragraphs: kinds, branches, playSpotAt, length } = level;
  const segments = segmentsOf(level);
  const forks = branches.map(({ at }) => at);
  const count = (kind) => kinds.filter((each) => each === kind).length;
  const hasItsLength = ({ kind, from, to }) => {
    const fixed = { branch: BRANCH_LENGTH, finish: FINISH_LENGTH }[kind];
    return fixed ? to - from === fixed : to - from >= 1100 && to - from <= 1800;
  };
  const branchStarts = segments.filter(({ kind }) => kind === "branch").map(({ from }) => from);
  return broken({
    "segment lengths": segments.every(hasItsLength),
    "no kind three times running": kinds.every((k, i) => k !== kinds[i + 1] || k !== kinds[i + 2]),
    "a bloom": count("bloom") >= 1,
    "at most one boardwalk": count("boardwalk") <= 1,
    "2 or 3 forks": forks.length === 2 || forks.length === 3,
    "forks start their segments": forks.join() === branchStarts.join(),
    "an early first fork": kinds.indexOf("branch") + 1 <= kinds.length / 3,
    "forks far apart": forks.every((at, i) => i === 0 || at - forks[i - 1] >= 4000),
    "play spot midway": playSpotAt === null || (playSpotAt >= 9000 && playSpotAt <= 13000),
    "play spot away from forks":
      playSpotAt === null ||
      forks.every((at) => playSpotAt <= at - 1000 || playSpotAt >= at + BRANCH_LENGTH + 1000),
    "finish last": kinds.indexOf("finish") === kinds.length - 1,
    length: length === segments.at(-1).to && length >= 16000 && length <= 20000,
  });
}

/** @param {Level} level */
export function forkFaults({ branches, band }) {
  const places = branches.flatMap(({ detour }) => detour.map((keepsake) => PLACE_OF[keepsake]));
  return broken({
    exits: branches.every(({ options: { length } }) => length === 2 || (length === 3 && band > 1)),
    "one correct exit": branches.every((b) => b.options.filter((o) => o.correct).length === 1),
    "no clue twice": new Set(branches.map(({ clue }) => clue)).size === branches.length,
    "clues in season": branches.every(({ clue }) => CLUES[clue].bands.includes(band)),
    "a place for each wrong exit":
      places.every(Boolean) && branches.every((b) => b.detour.length === b.options.length - 1),
    "no place twice": new Set(places).size === places.length,
    "decoys from band 3": branches.every(({ decoy }) => Boolean(decoy) === band >= 3),
  });
}

/** Where the rabbit stands still, in order. @param {Level} level */
export function stopsOf(level) {
  const stops = [0, ...level.branches.map(signpostX), level.playSpotAt, finishX(level)];
  return stops.filter((x) => x !== null).sort((a, b) => a - b);
}

/** @param {Level} level */
export function seedFaults(level) {
  const stops = stopsOf(level);
  return broken({
    "every seed can be reached":
      level.course.seeds.every(([x]) => x >= 0 && x < finishX(level)) &&
      stops.slice(1).every((toX, index) => collectAll(level.course, stops[index], toX)),
  });
}

/** @param {Level[]} levels */
export function setFaults(levels) {
  const forks = levels.flatMap(({ branches }) => branches);
  const waysByClue = Object.keys(CLUES).map((clue) =>
    forks.filter((fork) => fork.clue === clue).map((f) => f.options.find((o) => o.correct).label),
  );
  const share = (place) => forks.filter((f) => f.options.at(place)?.correct).length / forks.length;
  return broken({
    "four bands of five":
      levels.length === 20 && levels.every(({ band }, i) => band === Math.floor(i / 5) + 1),
    "play spots in half": levels.filter((l) => l.playSpotAt !== null).length >= levels.length / 2,
    "every clue three times": waysByClue.every((ways) => ways.length >= 3),
    "another way next time": waysByClue.every((ways) => ways.every((w, i) => w !== ways[i + 1])),
    "no favourite exit": [0, 1, 2, -1].every((place) => share(place) <= 0.6),
  });
}
