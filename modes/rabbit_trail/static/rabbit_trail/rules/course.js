/**
 * The shape of the ground. Lengths are in px; y points up, and level ground is at 0.
 * @typedef {object} Course
 * @property {number[][]} hills Each is [from, to, height]. A gully has a negative height.
 * @property {number[][]} rocks Each is [x, height].
 * @property {number[][]} flowers Each is [x, height]. Their heads bounce the rabbit.
 * @property {number[][]} logs Each is [from, to, y]. They hold a rabbit that comes from above.
 * @property {number[][]} gaps Each is [from, to]: planks missing from a boardwalk.
 * @property {number[][]} seeds Each is [x, y], in order of x.
 *
 * @typedef {"left" | "ahead" | "right"} Way
 *
 * @typedef {object} Branch
 * @property {number} at
 * @property {string} clue
 * @property {{label: Way, correct: boolean}[]} options
 * @property {string[]} reward
 * @property {string[]} detour A keepsake for each wrong exit, from left to right.
 * @property {{kind: string, side: Way} | null} decoy
 *
 * @typedef {object} Level
 * @property {string} id
 * @property {number} band
 * @property {string} name
 * @property {number} length
 * @property {string[]} paragraphs
 * @property {number[]} paragraphLengths
 * @property {number | null} playSpotAt
 * @property {string | null} toy
 * @property {Branch[]} branches
 * @property {Course} course
 */

export const SEASONS = ["spring", "summer", "autumn", "winter"];
export const BRANCH_LENGTH = 240;
export const FINISH_LENGTH = 400;
/** The level ground at each end of a segment. */
export const MARGIN = 260;
export const WATER_Y = -34;
const GULLY_BANK = 130;

/** @returns {Course} */
export function emptyCourse() {
  return { hills: [], rocks: [], flowers: [], logs: [], gaps: [], seeds: [] };
}

/** @param {number} share From 0 to 1. */
const smooth = (share) => share * share * (3 - 2 * share);

/** The height of the earth, or of a boardwalk's planks. @param {Course} course @param {number} x */
export function groundAt({ hills }, x) {
  for (const [from, to, height] of hills) {
    if (x <= from || x >= to) continue;
    const bank = height < 0 ? GULLY_BANK : (to - from) / 2;
    return height * smooth(Math.min(1, (x - from) / bank, (to - x) / bank));
  }
  return 0;
}

/** @param {Course} course @param {number} x */
export const isOverGap = ({ gaps }, x) => gaps.some(([from, to]) => x > from && x < to);

/** @param {Pick<Level, "paragraphs" | "paragraphLengths">} level */
export function segmentsOf({ paragraphs, paragraphLengths }) {
  let to = 0;
  return paragraphs.map((kind, index) => {
    const from = to;
    to += paragraphLengths[index];
    return { kind, from, to };
  });
}

/** The seeds along the trail, and then those that the forks give. @param {Level} level */
export function seedTotal({ course, branches }) {
  return course.seeds.length + branches.flatMap(({ reward }) => reward).length;
}
