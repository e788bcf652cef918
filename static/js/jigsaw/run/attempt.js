/**
 * One board as this page plays it: the state that the play page draws. No DOM.
 * Moves are decided here, at once. From the referee come only the clock and the verdict.
 */
import { applyMove, isCleared, replay } from "../rules/board.js";
import { isPassing, statusOf, untilAnswered } from "./retry.js";
import { extendsList, forgetRun, movesToResume, saveInBrowser } from "./saved-moves.js";
import { SharedClock } from "./shared-clock.js";

/**
 * @import {Move, Tiles, TimedMove} from "../rules/board.js"
 * @import {PropKind, Referee, Snapshot} from "./types.js"
 *
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(run: Snapshot) => void} superseded The run has gone on to another attempt.
 * @property {(error: unknown) => void} refused Trying again would not help.
 */

export const MAX_MOVES = 5000;
const SAVE_EVERY_MS = 15_000;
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
  /** The last call did not reach the referee. */
  offline = false;
  #closed = new AbortController();
  #saved = { count: 0, atMs: performance.now(), busy: false };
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
    this.#adopt(movesToResume(run));
  }

  start() {
    const onPush = (/** @type {?Snapshot} */ run) => (run ? this.accept(run) : this.refetch());
    this.referee.watch(this.run, this.#closed.signal, onPush);
    this.#conclude();
    this.clock.sync();
    this.changed();
  }

  close() {
    this.#closed.abort();
  }

  /** The page is closing and gets no further turn, so these calls skip the queue. */
  leave() {
    if (!this.playing || this.clock.elsewhere) return;
    this.clock.set("hidden", true);
    this.referee.setPaused(this.run, true).catch(() => {});
    this.save();
  }

  get level() {
    return this.run.currentLevel;
  }

  /** A clear is the page's own, and final. */
  get status() {
    return isCleared(this.tiles) ? "cleared" : this.level.status;
  }

  get playing() {
    return this.status === "playing" && !this.#closed.signal.aborted;
  }

  get outOfTime() {
    return this.level.timeLimitMs !== null && this.clock.read().remainingMs === 0;
  }

  get canMove() {
    return this.playing && this.clock.running && !this.outOfTime;
  }

  /** The original is paid for; any other pause would be free thinking time. */
  get covered() {
    const { running, reasons } = this.clock;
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
   * Ends the dialog's pause in the same step as the purchase, so that no clock call slips between.
   * @param {PropKind} kind
   * @param {string} key
   */
  buy(kind, key) {
    return this.clock.inTurn(async () => {
      try {
        this.accept((await this.referee.buy(this.run, kind, key)).run);
        this.clock.set("dialog", false);
      } catch (error) {
        if (isPassing(error)) this.clock.awaitPurchase();
        throw error;
      }
    });
  }

  /** Call once a second. */
  tick() {
    if (!this.playing) return;
    const ending = this.level.timeLimitMs !== null && this.clock.read().remainingMs < LAST_SAVES_MS;
    if (ending || performance.now() - this.#saved.atMs >= SAVE_EVERY_MS) this.save();
    if (this.outOfTime) this.refetch();
  }

  /** Sends the moves in the background. A failure waits for the next occasion. */
  async save() {
    const { moves } = this;
    const saved = this.#saved;
    if (!this.playing || this.clock.elsewhere || saved.busy || moves.length <= saved.count) return;
    saved.busy = true;
    saved.atMs = performance.now();
    try {
      await this.referee.saveMoves(this.run, moves);
      saved.count = moves.length;
    } catch (error) {
      if (!isPassing(error)) {
        saved.count = moves.length;
        this.refetch();
      }
    }
    saved.busy = false;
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
    this.offline = false;
    const age = previous.version - run.version || previous.serverNowMs - run.serverNowMs;
    if (age > 0) return this.changed();
    if (run.currentLevel.attemptId !== this.level.attemptId) return this.#listener.superseded(run);

    // The board is replaced only while it is being played somewhere else, never under the hand.
    const { elsewhere, paused } = this.clock;
    this.run = run;
    if (!isCleared(this.tiles) && (elsewhere || paused || this.level.status === "cleared")) {
      const moves = movesToResume(run, this.moves);
      // A paused page may have slept through the news that the game went on without it.
      const behind = moves.length > this.moves.length && extendsList(moves, this.moves);
      if (elsewhere || behind || this.level.status === "cleared") this.#adopt(moves);
    }
    this.clock.noteSnapshot(previous);
    if (this.clock.paused) this.save();
    this.#conclude();
    this.changed();
  }

  /** @param {unknown} error */
  report(error) {
    if (this.#closed.signal.aborted) return;
    if (!isPassing(error)) return this.#listener.refused(error);
    this.offline = true;
    this.changed();
  }

  changed() {
    if (!this.#closed.signal.aborted) this.#listener.changed();
  }

  /** @param {Move} move */
  #make({ kind, from, to }) {
    const tiles = applyMove(this.tiles, { kind, from, to });
    if (!tiles || !this.canMove || this.moves.length >= MAX_MOVES) return false;
    // A fresh snapshot can set the countdown back by the line's delay; the moves' times never are.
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

  /** @param {TimedMove[]} moves */
  #adopt(moves) {
    this.moves = moves;
    this.tiles = replay(this.level.initialTiles, moves) ?? this.level.initialTiles;
    this.#saved.count = this.level.moves.length;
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
      () => this.report({ status: 0 }),
    );
  }
}
