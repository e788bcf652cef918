/** When each fragment of the story can be found. */
import { MEMORY } from "./data.js";

export const PER_EPOCH = MEMORY.contactShares.length;
/** The last of these is the ending. The letters follow it. */
export const STORY_LENGTH = MEMORY.epochs * PER_EPOCH;
export const FRAGMENTS = STORY_LENGTH + MEMORY.letters.length;

/** @param {number} index @returns {{ ascensions: number, share: number }} */
export function needsOf(index) {
  if (index >= STORY_LENGTH) return { ascensions: MEMORY.letters[index - STORY_LENGTH], share: 0 };
  const share = MEMORY.contactShares[index % PER_EPOCH];
  return { ascensions: Math.floor(index / PER_EPOCH), share };
}
