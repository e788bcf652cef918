import type { Surface } from "#js/classic/types.js";

export interface Gift {
  giftId: string;
  sheetUrl: string;
  gutterPx: number;
  gridSize: number;
  /** How the sheet's tiles are shuffled. */
  tiles: number[];
  lookAlikes: number[];
  table: (Surface & { seed: number; pieces: number[][] }) | null;
}

/** What the gift's page needs of either puzzle. */
export type StartPuzzle = (
  host: HTMLElement,
  options: {
    gift: Gift;
    picture: OffscreenCanvas;
    /** What `onProgress` was last given in this browser. */
    saved: number[][] | null;
    onProgress: (state: number[][]) => void;
    onSolved: (moves: number[][]) => void;
  },
) => Promise<{ help: () => void; advice: string }>;
