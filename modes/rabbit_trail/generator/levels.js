/** Draws levels at random from fixed seeds, until each keeps the constraints. */
import { CLUES, DECOYS, waysOf } from "../static/rabbit_trail/rules/clues.js";
import { BRANCH_LENGTH, FINISH_LENGTH, segmentsOf } from "../static/rabbit_trail/rules/course.js";
import { randomFor } from "../static/rabbit_trail/rules/random.js";
import { TOYS } from "../static/rabbit_trail/rules/toys.js";
import { forkFaults, layoutFaults, seedFaults, setFaults } from "./constraints.js";
import { GROUND_KINDS, layCourse } from "./ground.js";

/**
 * @import {Branch, Level} from "../static/rabbit_trail/rules/course.js"
 * @import {Random} from "../static/rabbit_trail/rules/random.js"
 */

const NAMES = `first-hops blossom-lane puddle-path lark-hill april-showers
  buttercup-field dragonfly-brook honey-hill lazy-river long-afternoon
  acorn-avenue golden-wood windy-ridge harvest-path last-leaves
  first-frost snowy-pines robin-hollow icicle-bridge way-home`.split(/\s+/);
const REWARD = Array(5).fill("seed");
const TRIES = 5000;

/** @param {number} index @param {Random} random */
function drawLayout(index, random) {
  const paragraphs = [];
  const draw = () => random.pick(GROUND_KINDS.filter((kind) => kind !== paragraphs.at(-1)));
  // The first level opens with ground on which nothing can trip the rabbit.
  if (index === 0) paragraphs.push("slope", "bloom");
  for (const count = random.pick([11, 12]); paragraphs.length < count; ) paragraphs.push(draw());
  const forks = index < 2 || random.chance(0.3) ? [3, 8] : [2, 6, 10];
  for (const place of forks) paragraphs.splice(place + random.pick([0, 1]), 0, "branch");
  paragraphs.push("finish");

  const fixed = { branch: BRANCH_LENGTH, finish: FINISH_LENGTH };
  const paragraphLengths = paragraphs.map(
    (kind) => fixed[kind] ?? 20 * Math.round(random.between(1100, 1800) / 20),
  );
  const segments = segmentsOf({ paragraphs, paragraphLengths });
  const hasToy = index % 4 !== 3;
  const band = Math.floor(index / 5) + 1;
  return {
    id: `trail-${String(index + 1).padStart(2, "0")}`,
    band,
    name: NAMES[index],
    length: segments.at(-1).to,
    paragraphs,
    paragraphLengths,
    playSpotAt: hasToy ? random.pick(segments).from : null,
    toy: hasToy ? TOYS[(index - Math.floor(index / 4)) % TOYS.length] : null,
    branches: segments.filter(({ kind }) => kind === "branch").map(({ from }) => ({ at: from })),
  };
}

/**
 * Takes the rarest clue of the season, and points it another way than last time.
 * @param {{at: number, band: number, earlier: Branch[], inLevel: Branch[]}} where
 * @param {Random} random
 * @returns {Branch}
 */
function drawBranch({ at, band, earlier, inLevel }, random) {
  const uses = (clue) => earlier.filter((branch) => branch.clue === clue);
  const possible = Object.keys(CLUES).filter(
    (clue) => CLUES[clue].bands.includes(band) && inLevel.every((branch) => branch.clue !== clue),
  );
  const fewest = Math.min(...possible.map((clue) => uses(clue).length));
  const clue = random.pick(possible.filter((each) => uses(each).length === fewest));
  const exits = waysOf(band === 1 ? 2 : CLUES[clue].mostExits);
  const last = uses(clue).at(-1);
  const lastWay = last?.options.find(({ correct }) => correct).label;
  const way = random.pick(exits.filter((exit) => exit !== lastWay));
  return {
    at,
    clue,
    options: exits.map((label) => ({ label, correct: label === way })),
    reward: REWARD,
    detour: [CLUES[clue].keepsake],
    decoy: band >= 3 ? { kind: drawDecoy(band, random), side: random.pick(waysOf(2)) } : null,
  };
}

/**
 * Gives a second wrong exit the rarest place of the season to which no other exit of the level leads.
 * @param {{band: number, earlier: Branch[], inLevel: Branch[]}} where
 */
function addSecondDetours({ band, earlier, inLevel }) {
  const keepsakesOf = (branches) => branches.flatMap(({ detour }) => detour);
  const uses = (keepsake) => keepsakesOf(earlier).filter((each) => each === keepsake).length;
  const rarestFirst = Object.values(CLUES)
    .filter(({ bands }) => bands.includes(band))
    .map(({ keepsake }) => keepsake)
    .sort((a, b) => uses(a) - uses(b));
  for (const { detour } of inLevel.filter(({ options }) => options.length === 3)) {
    detour.push(rarestFirst.find((keepsake) => !keepsakesOf(inLevel).includes(keepsake)));
  }
}

/** No insects are about in winter. @param {number} band @param {Random} random */
const drawDecoy = (band, random) => random.pick(band === 4 ? ["robin", "ball"] : DECOYS);

/** @param {number} index @param {Branch[]} earlier The forks of the levels before. @returns {Level} */
function drawLevel(index, earlier) {
  const random = randomFor(`rabbit trail ${index}`);
  for (let tried = 0; tried < TRIES; tried++) {
    const layout = drawLayout(index, random);
    if (layoutFaults(layout).length) continue;
    const branches = [];
    for (const { at } of layout.branches) {
      branches.push(drawBranch({ at, band: layout.band, earlier, inLevel: branches }, random));
    }
    addSecondDetours({ band: layout.band, earlier, inLevel: branches });
    const level = { ...layout, branches, course: layCourse(layout, random) };
    if (!forkFaults(level).length && !seedFaults(level).length) return level;
  }
  throw new Error(`No level ${index + 1} kept the constraints in ${TRIES} tries.`);
}

/** The text of levels.json, with one level on each line. */
export function renderLevels() {
  const levels = [];
  for (const index of NAMES.keys()) {
    const earlier = levels.flatMap(({ branches }) => branches);
    levels.push(drawLevel(index, earlier));
  }
  const faults = setFaults(levels);
  if (faults.length) throw new Error(`The set of levels breaks: ${faults.join(", ")}.`);
  return `{"levels": [\n${levels.map((level) => JSON.stringify(level)).join(",\n")}\n]}\n`;
}
