import type { Surface } from "#js/classic/types.js";

export interface Puzzle {
  gridSize: number;
  /** The tiles as they are dealt. */
  tiles: number[];
  lookAlikes: number[];
  /** Null for tiles. */
  table: (Surface & { seed: number; pieces: number[][] }) | null;
}

/** What a gift's or an embed's page needs of either puzzle. */
export type StartPuzzle = (
  host: HTMLElement,
  options: {
    puzzle: Puzzle;
    picture: OffscreenCanvas;
    /** What `onProgress` was last given in this browser. */
    saved: number[][] | null;
    onProgress: (state: number[][]) => void;
    onSolved: (moves: number[][]) => void;
  },
) => Promise<{ help: () => void; advice: string }>;
