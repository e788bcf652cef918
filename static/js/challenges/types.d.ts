import type { TimedMove } from "../tiles/rules/board.js";
import type { LocalLevel } from "../tiles/run/local-referee.js";

export type GoalType = "classic" | "thrift" | "sprint" | "unaided" | "flow";

/** The parts of `GET /api/daily` that the play page shows. */
export interface Daily {
  date: string;
  reward: number;
  me: {
    state: "playing" | "ranked" | "held" | "rejected" | "interrupted";
    completion: number;
    score: number | null;
    claimable: boolean;
    row: { rank: number } | null;
    shareText: string | null;
  } | null;
}

export interface Replay {
  attemptId: string;
  player: { name: string };
  workId: string;
  workTitle: string;
  dailyDate: string | null;
  level: LocalLevel & { initialTiles: number[] };
  moves: TimedMove[];
  cleared: boolean;
  elapsedMs: number;
}
