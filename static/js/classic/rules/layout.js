/** Where every piece lies, and what a move does. puzzle_runtime/classic/rules/ must agree. */

/** @import {Cut, Move} from "../types.js" */

export const SNAP_DISTANCE = 25;

/**
 * @param {number} dx
 * @param {number} dy
 * @param {number} turn Quarter turns clockwise.
 * @returns {[number, number]}
 */
export function turned(dx, dy, turn) {
  if (turn === 0) return [dx, dy];
  if (turn === 1) return [-dy, dx];
  return turn === 2 ? [-dx, -dy] : [dy, -dx];
}

/**
 * The pieces above, right of, below and left of a piece's home; -1 past the picture's border.
 * @param {Cut} cut
 * @param {number} piece
 */
export function sidesOf({ cols, rows }, piece) {
  const col = piece % cols;
  return [
    piece >= cols ? piece - cols : -1,
    col < cols - 1 ? piece + 1 : -1,
    piece < cols * (rows - 1) ? piece + cols : -1,
    col > 0 ? piece - 1 : -1,
  ];
}

/** @type {(cut: Cut, piece: number) => boolean} */
export const isEdge = (cut, piece) => sidesOf(cut, piece).includes(-1);

export class Layout {
  /**
   * @param {Cut} cut
   * @param {number[][]} [pieces] Each is `[x, y, turn, group]`.
   */
  constructor(cut, pieces = []) {
    this.cut = cut;
    this.count = cut.cols * cut.rows;
    this.x = new Int32Array(this.count);
    this.y = new Int32Array(this.count);
    this.turn = new Uint8Array(this.count);
    /** The lowest piece of each piece's group. */
    this.group = new Int32Array(this.count);
    /** By a group's lowest piece. */
    this.sizes = new Int32Array(this.count);
    this.groupCount = 0;
    pieces.forEach(([x, y, turn, group], piece) => {
      this.x[piece] = x;
      this.y[piece] = y;
      this.turn[piece] = turn;
      this.group[piece] = group;
      if (this.sizes[group]++ === 0) this.groupCount++;
    });
  }

  get solved() {
    return this.groupCount === 1;
  }

  clone() {
    const copy = new Layout(this.cut);
    for (const name of /** @type {const} */ (["x", "y", "turn", "group", "sizes"])) {
      copy[name].set(this[name]);
    }
    copy.groupCount = this.groupCount;
    return copy;
  }

  pieces() {
    return Array.from(this.group, (group, p) => [this.x[p], this.y[p], this.turn[p], group]);
  }

  /** @param {number} piece */
  sizeOf(piece) {
    return this.sizes[this.group[piece]];
  }

  /** @param {number} piece Any piece of the group. */
  membersOf(piece) {
    const lowest = this.group[piece];
    const members = [];
    for (let each = lowest; members.length < this.sizes[lowest]; each++) {
      if (this.group[each] === lowest) members.push(each);
    }
    return members;
  }

  /**
   * @param {Move} move
   * @returns {number} How many joins it made.
   */
  apply({ piece, x, y, turn, snap = true, size }) {
    if (this.solved || (size != null && size !== this.sizeOf(piece))) return 0;
    let members = this.membersOf(piece);
    const [dx, dy] = this.#offset(piece, turn);
    let origin = [x - dx, y - dy];
    this.#place(members, origin, turn);
    let joins = 0;
    while (snap) {
      const other = this.#nearestFit(members, origin, turn);
      if (other < 0) break;
      if (joins++ === 0) origin = this.#originOf(other);
      const lowest = Math.min(other, this.group[piece]);
      members = members.concat(this.membersOf(other));
      this.sizes[other] = this.sizes[this.group[piece]] = 0;
      this.sizes[lowest] = members.length;
      for (const member of members) this.group[member] = lowest;
      this.#place(members, origin, turn);
      this.groupCount--;
    }
    return joins;
  }

  /** @type {(piece: number, turn: number) => [number, number]} */
  #offset(piece, turn) {
    const { cols, cellWidth, cellHeight } = this.cut;
    return turned((piece % cols) * cellWidth, Math.floor(piece / cols) * cellHeight, turn);
  }

  /** @param {number} piece */
  #originOf(piece) {
    const [dx, dy] = this.#offset(piece, this.turn[piece]);
    return [this.x[piece] - dx, this.y[piece] - dy];
  }

  /** @type {(members: number[], origin: number[], turn: number) => void} */
  #place(members, origin, turn) {
    for (const piece of members) {
      const [dx, dy] = this.#offset(piece, turn);
      this.x[piece] = origin[0] + dx;
      this.y[piece] = origin[1] + dy;
      this.turn[piece] = turn;
    }
  }

  /**
   * The lowest piece of the nearest group that fits, or -1.
   * @type {(members: number[], origin: number[], turn: number) => number}
   */
  #nearestFit(members, origin, turn) {
    const own = this.group[members[0]];
    let [best, least] = [-1, SNAP_DISTANCE ** 2 + 1];
    for (const member of members) {
      for (const side of sidesOf(this.cut, member)) {
        if (side < 0 || this.group[side] === own || this.turn[side] !== turn) continue;
        const [x, y] = this.#originOf(side);
        const squared = (x - origin[0]) ** 2 + (y - origin[1]) ** 2;
        if (squared < least || (squared === least && this.group[side] < best)) {
          [best, least] = [this.group[side], squared];
        }
      }
    }
    return best;
  }
}
