import type { TimedMove } from "../rules/board.js";

export type PropKind = "hint" | "preview" | "freezeTime";

export interface SheetOfGrid {
  sheetUrl: string;
  gutterPx: number;
  lookAlikes: number[];
}

export interface CurrentLevel extends SheetOfGrid {
  levelId: string;
  attemptId: string;
  title: string;
  altText: string;
  credit: string;
  gridSize: number;
  status: "playing" | "cleared" | "failed";
  failReason: "timeout" | "abandoned" | "removed" | null;
  held: boolean;
  initialTiles: number[];
  moves: TimedMove[];
  propsUsed: PropKind[];
  previewOpen: boolean;
  /** Null in Relaxed play, which has no clock. */
  timeLimitMs: number | null;
  remainingMs: number;
  freezeLeftMs: number;
  pauseStartedAtMs: number | null;
  elapsedMs: number | null;
}

export interface LeaderboardEntry {
  rank: number;
  attemptId: string;
  player: { name: string; userId?: string; isGuest?: boolean };
  elapsedMs: number | null;
  moveCount: number;
  assisted: boolean;
}

export interface Leaderboard {
  entries: LeaderboardEntry[];
  me: LeaderboardEntry | null;
}

export interface SimilarWork {
  workId: string;
  title: string;
  coverUrl: string;
  reason: string;
  firstLevel: { levelId: string; grids: Record<string, SheetOfGrid> };
}

export interface Snapshot {
  runId: string;
  version: number;
  serverNowMs: number;
  workId: string;
  workTitle: string;
  clientId: string | null;
  singleLevel: boolean;
  currentLevelIndex: number;
  currentLevel: CurrentLevel;
  leaderboard: Leaderboard | null;
  nextLevelMode: "sameWork" | "similarWorks" | "none";
  nextLevelIndex: number | null;
  nextLevelId: string | null;
  nextSheetUrl: string | null;
  recommendedNextWorks: SimilarWork[];
  /** Only the server gives these three. */
  pointsEarned?: number;
  finale?: { coverUrls: string[] } | null;
  replaysOpen?: boolean;
}

/**
 * Deals the board and keeps the clock: the server for a ranked run, the browser itself
 * for a local one. Every call names the run and level by the snapshot it is about.
 */
export interface Referee {
  readonly kind: "ranked" | "playtest" | "relaxed" | "practice";
  readonly clientId: string;
  /** Starts a run, or finds the one to resume. */
  open(): Promise<Snapshot>;
  fetch(run: Snapshot): Promise<Snapshot>;
  /** Reports changes made elsewhere, and `null` when some may have been missed. */
  watch(run: Snapshot, signal: AbortSignal, onPush: (run: Snapshot | null) => void): void;
  /** A resume takes the clock from another page only with `takeOver`. */
  setPaused(run: Snapshot, paused: boolean, takeOver?: boolean): Promise<Snapshot>;
  saveMoves(run: Snapshot, moves: TimedMove[]): Promise<unknown>;
  /** Null where props are free. */
  balance(): Promise<number | null>;
  /** A repeated key is not charged again. */
  buy(run: Snapshot, kind: PropKind, key: string): Promise<{ run: Snapshot }>;
  clear(run: Snapshot, moves: TimedMove[]): Promise<Snapshot>;
  nextLevel(run: Snapshot, workId?: string): Promise<Snapshot>;
  restart(run: Snapshot): Promise<Snapshot>;
}
