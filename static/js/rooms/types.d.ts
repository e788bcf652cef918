export interface Racer {
  userId: string;
  name: string;
  progress: number | null;
  elapsedMs: number | null;
  rank: number | null;
  points: number | null;
}

export interface Race {
  raceId: string;
  code: string;
  status: "lobby" | "running" | "ended";
  round: number;
  hostId: string;
  locked: boolean;
  serverNowMs: number;
  startsAtMs: number | null;
  closesAtMs: number | null;
  players: Racer[];
  mine: { runId?: string; tableId?: string } | null;
  myStartMs: number | null;
  myEndMs: number | null;
}

/** What the server puts in a race's page. */
export interface RaceData {
  raceId: string;
  round: number;
  userId: string;
}
