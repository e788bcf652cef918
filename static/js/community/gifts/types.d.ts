import type { Puzzle } from "#js/standalone/types.js";

/** The sheet's tiles are shuffled as `tiles` says, for either puzzle. */
export interface Gift extends Puzzle {
  giftId: string;
  sheetUrl: string;
  gutterPx: number;
}
