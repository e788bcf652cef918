/** A replay's position and speed. No DOM: the page supplies the time. */
import { boardsOf, movesMadeBy } from "./timeline.js";

/** @import {Replay} from "./types.js" */

export class Playback {
  atMs = 0;
  /** Kept beside the time, since several moves may share a millisecond. */
  moveCount = 0;
  speed = 1;
  playing = false;
  #replay;
  #boards;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    this.#boards = boardsOf(replay.level.initialTiles, replay.moves);
  }

  get tiles() {
    return this.#boards[this.moveCount];
  }

  get ended() {
    return this.atMs === this.#replay.elapsedMs && this.moveCount === this.#replay.moves.length;
  }

  /** Playing from the end starts over. */
  toggle() {
    if (this.ended) this.seek(0);
    this.playing = !this.playing;
  }

  /** @param {number} atMs */
  seek(atMs) {
    const { moves, elapsedMs } = this.#replay;
    this.atMs = Math.min(elapsedMs, Math.max(0, atMs));
    this.moveCount = this.atMs > 0 || elapsedMs === 0 ? movesMadeBy(moves, this.atMs) : 0;
    if (this.ended) this.playing = false;
  }

  /** @param {number} realMs */
  advance(realMs) {
    if (this.playing) this.seek(this.atMs + Math.max(0, realMs) * this.speed);
  }

  /** @param {number} count Pauses, and goes this many moves on or back. */
  step(count) {
    const { moves } = this.#replay;
    this.playing = false;
    this.moveCount = Math.min(moves.length, Math.max(0, this.moveCount + count));
    this.atMs = moves[this.moveCount - 1]?.atMs ?? 0;
  }
}
