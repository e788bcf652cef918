/** The ten clues, and which way one points at a fork. */

/** @import {Branch, Way} from "./course.js" */

/**
 * `bands` are the seasons in which the clue can be seen. One that must be seen from the side has two
 * exits. `place` is where its first wrong exit leads, and `keepsake` lies there and nowhere else.
 * @type {Record<string, {bands: number[], mostExits: number, place: string, keepsake: string}>}
 */
export const CLUES = {
  "lichen-north": { bands: [1, 2, 3], mostExits: 2, place: "toadstools", keepsake: "snail-shell" },
  "sunflower-east": { bands: [2, 3], mostExits: 2, place: "orchard", keepsake: "apple" },
  "flag-tree": { bands: [1, 3, 4], mostExits: 2, place: "pines", keepsake: "pine-cone" },
  "reeds-water": { bands: [2, 3, 4], mostExits: 3, place: "bamboo", keepsake: "flute" },
  "dandelion-drift": { bands: [1, 2], mostExits: 3, place: "clover", keepsake: "clover" },
  "snow-shade": { bands: [1, 4], mostExits: 2, place: "cave", keepsake: "crystal" },
  "stream-wake": { bands: [1, 2, 4], mostExits: 2, place: "pebbles", keepsake: "pebble" },
  "long-shadow": { bands: [1, 2, 3, 4], mostExits: 3, place: "lanterns", keepsake: "lantern" },
  "fresh-tracks": { bands: [3, 4], mostExits: 3, place: "birches", keepsake: "feather" },
  "sand-ripples": { bands: [2, 3], mostExits: 2, place: "seashore", keepsake: "seashell" },
};

/** Where each keepsake lies. */
export const PLACE_OF = Object.fromEntries(
  Object.values(CLUES).map(({ keepsake, place }) => [keepsake, place]),
);

export const DECOYS = ["butterfly", "ladybird", "robin", "ball"];

/** @param {number} count @returns {Way[]} */
export const waysOf = (count) => (count === 2 ? ["left", "right"] : ["left", "ahead", "right"]);

/**
 * All that the picture, its description and the correct exit are made from.
 * @typedef {object} Fork
 * @property {string} clue
 * @property {Way[]} exits
 * @property {Way} way
 * @property {Branch["decoy"]} decoy
 */

/**
 * @param {Branch} branch
 * @param {Way} [lastWay] Where this clue pointed when the player last met it.
 * @returns {Fork}
 */
export function forkAt({ clue, options, decoy }, lastWay) {
  const exits = options.map(({ label }) => label);
  const planned = options.findIndex(({ correct }) => correct);
  const way = exits[exits[planned] === lastWay ? (planned + 1) % exits.length : planned];
  return { clue, exits, way, decoy };
}
