import type { Shapes } from "./shape/shapes.js";

export interface Cut {
  cols: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
}

/** The cut, and the size of the surface. */
export interface Surface extends Cut {
  width: number;
  height: number;
}

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Tray extends Rect {
  id: string;
  name: string;
}

export interface Move {
  piece: number;
  x: number;
  y: number;
  turn: number;
  snap?: boolean;
  size?: number;
}

export interface SentMove extends Move {
  n: number;
  afterMs?: number;
}

export interface LoggedMove extends SentMove {
  seq: number;
  clientId: string;
  playerId?: string | null;
}

export interface Seat {
  userId: string;
  name: string;
  seat: number;
  joins: number;
}

export interface Table extends Surface {
  tableId: string;
  workId: string;
  levelId: string;
  workTitle: string;
  altText: string;
  credit: string;
  status: "playing" | "solved";
  seq: number;
  variant: string;
  rotation: boolean;
  cut: "classic" | "wavy" | "square";
  seed: number;
  ranked: boolean;
  held: boolean;
  elapsedMs: number;
  pictureUrl: string;
  picturePending: boolean;
  smallPictureUrl: string;
  trays: Tray[];
  players: Seat[];
  hostId: string;
  shared: boolean;
  onlyHostTidies: boolean;
  raceId: string | null;
  pieces: number[][];
}

/** What a view draws with. */
export interface Art {
  table: Table;
  shapes: Shapes;
  picture: ImageBitmap;
  /** The pieces as they were dealt. */
  dealt: import("./rules/layout.js").Layout;
}

/** A part of a canvas, in its pixels, and the place on the table that the canvas shows. */
export interface Region extends Rect {
  originX: number;
  originY: number;
  /** Pixels for each unit of the table. */
  scale: number;
}

/** Pieces to paint, the lowest first. */
export interface Batch {
  pieces: number[];
  layout: import("./rules/layout.js").Layout;
  /** For each piece of the table, the flags of `draw/looks.js`. */
  looks: Uint8Array;
  /** They cast a longer shadow. */
  lifted?: boolean;
}
