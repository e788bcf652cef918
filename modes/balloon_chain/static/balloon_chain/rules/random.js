import { mulberry32 } from "#js/shell/random.js";

/** A seeded source of fractions from 0 up to 1. @param {number} seed */
export function fractions(seed) {
  const draw = mulberry32(seed);
  return () => draw() / 2 ** 32;
}
