/**
 * One board as this page plays it: the state that the play page draws. No DOM.
 * Moves are decided here, at once. The referee supplies only the clock and the verdict.
 */

import { isTemporary, statusOf, untilAnswered } from "#js/shell/retry.js";
import { applyMove, isCleared, replay } from "../rules/board.js";
import { MoveSaver } from "./move-saver.js";
import { extendsList, forgetRun, movesToResume, saveInBrowser } from "./saved-moves.js";
import { SharedClock } from "./shared-clock.js";

/**
 * @import {Move, Tiles, TimedMove} from "../rules/board.js"
 * @import {PropKind, Referee, Snapshot} from "./types.js"
 *
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => void} caughtUp Moves from another page are about to change a board in play.
 * @property {(run: Snapshot) => void} superseded The run has gone on to another attempt.
 * @property {(error: unknown) => void} refused Trying again would not help.
 */

export const MAX_MOVES = 5000;
/** From here to the deadline every move is saved, since a failed level keeps its board. */
const LAST_SAVES_MS = 2500;

export class Attempt {
  /** @type {TimedMove[]} */
  moves = [];
  /** @type {Tiles} */
  tiles = [];
  /** @type {TimedMove[]} */
  undone = [];
  /** @type {"accepted" | "late" | "refused" | null} What became of the clear. */
  verdict = null;
  /** @type {"offline" | "busy" | null} Why the last call has to be tried again. */
  trouble = null;
  #closed = new AbortController();
  #saver;
  #fetching = false;
  #submitted = false;
  #listener;

  /**
   * @param {Referee} referee
   * @param {Snapshot} run
   * @param {number} receivedAtMs When the snapshot came, on the monotonic clock.
   * @param {Listener} listener
   */
  constructor(referee, run, receivedAtMs, listener) {
    this.referee = referee;
    this.run = run;
    this.#listener = listener;
    this.clock = new SharedClock(referee, this, receivedAtMs);
    this.#saver = new MoveSaver(this);
    this.#adopt(movesToResume(run));
  }

  start() {
    const onPush = (/** @type {?Snapshot} */ run) => (run ? this.accept(run) : this.refetch());
    this.referee.watch(this.run, this.#closed.signal, onPush);
    this.#conclude();
    this.clock.sync();
    this.#saver.save();
    this.changed();
  }

  close() {
    this.#closed.abort();
  }

  /** The page is closing and cannot wait, so these calls skip the queue. */
  leave() {
    if (this.#saver.unsaved) this.referee.saveMoves(this.run, this.moves).catch(() => {});
    if (!this.playing || this.clock.elsewhere) return;
    this.clock.set("hidden", true);
    this.referee.setPaused(this.run, true).catch(() => {});
  }

  get level() {
    return this.run.currentLevel;
  }

  /** The page decides a clear itself, and no snapshot undoes it. */
  get status() {
    return isCleared(this.tiles) ? "cleared" : this.level.status;
  }

  get playing() {
    return this.status === "playing" && !this.#closed.signal.aborted;
  }

  get outOfTime() {
    return this.level.timeLimitMs !== null && this.clock.read().remainingMs === 0;
  }

  get frozen() {
    return this.playing && this.level.timeLimitMs !== null && this.clock.read().freezeLeftMs > 0;
  }

  get canMove() {
    return this.playing && this.clock.running && !this.outOfTime;
  }

  /** A paused board is covered, or a pause would be free thinking time. The paid original is not. */
  get covered() {
    const { running, reasons } = this.clock;
    // The server cannot confirm the failure, so the cover says that the time is up.
    if (this.playing && this.outOfTime && this.trouble) return true;
    return this.playing && !running && !(reasons.size === 1 && reasons.has("original"));
  }

  get elapsedMs() {
    const { timeLimitMs } = this.level;
    return timeLimitMs === null ? 0 : Math.round(timeLimitMs - this.clock.read().remainingMs);
  }

  /** @param {Move} move @returns {boolean} Whether it was made. */
  play(move) {
    if (!this.#make(move)) return false;
    this.undone = [];
    this.#record();
    return true;
  }

  undo() {
    const move = this.canMove && this.moves.at(-1);
    if (!move) return;
    this.undone.push(move);
    this.#adopt(this.moves.slice(0, -1));
    this.#record();
  }

  redo() {
    const move = this.undone.at(-1);
    if (!move || !this.#make(move)) return;
    this.undone.pop();
    this.#record();
  }

  /**
   * Ends the dialog's pause in the same step as the purchase, so that no clock call comes between.
   * @param {PropKind} kind
   * @param {string} key
   */
  buy(kind, key) {
    return this.clock.enqueue(async () => {
      try {
        this.accept((await this.referee.buy(this.run, kind, key)).run);
        this.clock.set("dialog", false);
      } catch (error) {
        if (isTemporary(error)) this.clock.awaitPurchase();
        throw error;
      }
    });
  }

  /** Call once a second. */
  tick() {
    if (!this.playing) return;
    const ending = this.level.timeLimitMs !== null && this.clock.read().remainingMs < LAST_SAVES_MS;
    if (ending || this.#saver.due) this.#saver.save();
    if (this.outOfTime) this.refetch();
  }

  /** The network is back, and the run may have been taken over meanwhile. */
  reconnect() {
    this.#saver.save();
    this.refetch();
  }

  async refetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    const run = await this.#persist(() => this.referee.fetch(this.run)).catch((error) =>
      this.report(error),
    );
    this.#fetching = false;
    if (run) this.accept(run);
  }

  /** @param {Snapshot} run */
  accept(run) {
    if (this.#closed.signal.aborted) return;
    const previous = this.run;
    this.trouble = null;
    const age = previous.version - run.version || previous.serverNowMs - run.serverNowMs;
    if (age > 0) return this.changed();
    if (run.currentLevel.attemptId !== this.level.attemptId) return this.#listener.superseded(run);

    const wasElsewhere = this.clock.elsewhere;
    this.run = run;
    if (run.version > previous.version) this.#saver.known = this.level.moves;
    if (!isCleared(this.tiles)) this.#reconcile(wasElsewhere);
    this.clock.noteSnapshot(previous);
    const diverged = !extendsList(this.moves, this.level.moves);
    if (this.clock.paused || this.clock.elsewhere || diverged) this.#saver.save();
    this.#conclude();
    this.changed();
  }

  /** @param {unknown} error */
  report(error) {
    if (this.#closed.signal.aborted) return;
    if (!isTemporary(error)) return this.#listener.refused(error);
    this.trouble = statusOf(error) ? "busy" : "offline";
    this.changed();
  }

  /** A call without a snapshot in its reply succeeded. */
  reached() {
    if (!this.trouble) return;
    this.trouble = null;
    this.changed();
  }

  changed() {
    if (!this.#closed.signal.aborted) this.#listener.changed();
  }

  /** @param {Move} move */
  #make({ kind, from, to }) {
    const tiles = applyMove(this.tiles, { kind, from, to });
    if (!tiles || !this.canMove || this.moves.length >= MAX_MOVES) return false;
    // A snapshot can set the countdown back by the network's delay. Move times never go back.
    const atMs = Math.max(this.elapsedMs, this.moves.at(-1)?.atMs ?? 0);
    this.moves = [...this.moves, { kind, from, to, atMs }];
    this.tiles = tiles;
    return true;
  }

  #record() {
    saveInBrowser(this.run, this.moves);
    this.tick();
    this.#conclude();
    this.changed();
  }

  /**
   * The page that holds the clock accepts a list that extends its own, and otherwise keeps its
   * own. Any other page follows the referee, keeping only the moves that it can still send.
   * @param {boolean} wasElsewhere
   */
  #reconcile(wasElsewhere) {
    const moves = movesToResume(this.run, this.moves);
    if (wasElsewhere || this.clock.elsewhere || this.level.status === "cleared") {
      this.#adopt(moves);
    } else if (moves.length > this.moves.length && extendsList(moves, this.moves)) {
      if (this.canMove) this.#listener.caughtUp();
      this.#adopt(moves);
    }
  }

  /** @param {TimedMove[]} moves */
  #adopt(moves) {
    this.moves = moves;
    this.tiles = replay(this.level.initialTiles, moves) ?? this.level.initialTiles;
  }

  async #conclude() {
    if (this.status !== "cleared" || this.#submitted) return;
    this.#submitted = true;
    try {
      if (this.level.status !== "cleared") {
        this.accept(await this.#persist(() => this.referee.clear(this.run, this.moves)));
      }
      this.verdict = "accepted";
      forgetRun(this.run.runId);
    } catch (error) {
      const status = statusOf(error);
      if (status !== 409 && status !== 422) return this.report(error);
      this.verdict = status === 409 ? "late" : "refused";
      this.refetch();
    }
    this.changed();
  }

  /** @param {() => Promise<Snapshot>} call Retried until it is answered or the attempt is closed. */
  #persist(call) {
    return untilAnswered(
      () => (this.#closed.signal.aborted ? Promise.resolve(this.run) : call()),
      (error) => this.report(error),
    );
  }
}
