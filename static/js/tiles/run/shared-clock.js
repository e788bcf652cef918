/**
 * Keeps the referee's clock in the state this page wants: paused while there is any reason to be.
 * Calls go out one at a time, and a retry sends the latest wanted state, not the call that failed.
 */

import { backOff, isTemporary, waitAfter } from "#js/shell/retry.js";
import { read } from "../rules/clock.js";

/**
 * @import {Referee, Snapshot} from "./types.js"
 * @typedef {"player" | "hidden" | "settings" | "dialog" | "purchase" | "original"} PauseReason
 *
 * @typedef {object} Owner
 * @property {Snapshot} run
 * @property {boolean} playing
 * @property {(run: Snapshot) => void} accept
 * @property {(error: unknown) => void} report
 * @property {() => void} changed
 */

export class SharedClock {
  /** @type {Set<PauseReason>} */
  reasons = new Set();
  /** The player has asked to take the clock from another page. */
  claiming = false;
  /** A call is under way or has failed, so the last snapshot may be out of date. */
  #unsure = false;
  #syncing = false;
  #readAtMs;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #referee;
  #owner;

  /** @param {Referee} referee @param {Owner} owner @param {number} readAtMs */
  constructor(referee, owner, readAtMs) {
    this.#readAtMs = readAtMs;
    this.#referee = referee;
    this.#owner = owner;
    if (owner.run.currentLevel.previewOpen) this.reasons.add("original");
  }

  /** Another tab or device holds the clock. */
  get elsewhere() {
    const { clientId } = this.#owner.run;
    return clientId !== null && clientId !== this.#referee.clientId;
  }

  /** As last acknowledged. */
  get paused() {
    return this.#owner.run.currentLevel.pauseStartedAtMs !== null;
  }

  /** Known to be running, for this page. */
  get running() {
    return !this.reasons.size && !this.paused && !this.#unsure && !this.elsewhere;
  }

  read() {
    const { remainingMs, freezeLeftMs, timeLimitMs } = this.#owner.run.currentLevel;
    const paused = this.paused || timeLimitMs === null;
    return read({ atMs: this.#readAtMs, remainingMs, freezeLeftMs, paused }, performance.now());
  }

  /** @param {Snapshot} previous The snapshot that the owner has just replaced. */
  noteSnapshot(previous) {
    this.#readAtMs = performance.now();
    this.reasons.delete("purchase");
    const { previewOpen } = this.#owner.run.currentLevel;
    if (!previewOpen) this.reasons.delete("original");
    else if (!previous.currentLevel.previewOpen) this.reasons.add("original");
    if (!this.elsewhere) this.claiming = false;
    this.sync();
  }

  /** @param {PauseReason} reason @param {boolean} holds */
  set(reason, holds) {
    if (this.reasons.has(reason) === holds) return;
    if (holds) this.reasons.add(reason);
    else this.reasons.delete(reason);
    // A claim that is still unanswered must not take the run once the tab is hidden.
    if (this.reasons.has("hidden")) this.claiming = false;
    this.sync();
    this.#owner.changed();
  }

  /** Continue here, resume, close the original: all the player's own reasons end. */
  claim() {
    this.claiming = this.elsewhere;
    this.reasons.delete("player");
    this.reasons.delete("original");
    this.sync();
    this.#owner.changed();
  }

  /** Calls even if the snapshot agrees: a pause sent by this tab's last page may still land. */
  reassert() {
    this.#unsure = true;
    this.sync();
  }

  /**
   * A purchase went unanswered. It may have started the clock behind its dialog, or opened an
   * original that a resume would close unseen: the page asks for a pause until it knows.
   */
  awaitPurchase() {
    this.#unsure = true;
    this.reasons.add("purchase");
    this.sync();
  }

  /**
   * Runs a call that changes the clock after those before it.
   * @template T
   * @param {() => Promise<T>} call
   */
  enqueue(call) {
    const result = this.#queue.then(call);
    this.#queue = result.catch(() => {});
    return result;
  }

  async sync() {
    if (this.#syncing) return;
    this.#syncing = true;
    for (let failures = 0; this.#needsCall(); ) {
      try {
        if (await this.enqueue(() => this.#call())) failures = 0;
        else await backOff(failures++);
      } catch (error) {
        this.#owner.report(error);
        if (!isTemporary(error)) break;
        await waitAfter(error, failures++);
      }
    }
    this.#syncing = false;
  }

  #needsCall() {
    if (!this.#owner.playing) return false;
    const wanted = this.reasons.size > 0;
    // Only a resume takes the clock, whether from another page or from nobody.
    if (this.elsewhere) return this.claiming && !wanted;
    return this.#unsure || this.paused !== wanted || (this.#owner.run.clientId === null && !wanted);
  }

  /** @returns {Promise<boolean>} False if the referee ignored the call. */
  async #call() {
    if (!this.#needsCall()) return true;
    const wanted = this.reasons.size > 0;
    this.#unsure = true;
    const run = await this.#referee.setPaused(this.#owner.run, wanted, this.claiming);
    this.#unsure = false;
    this.#owner.accept(run);
    if (this.elsewhere) return !this.claiming;
    return this.paused === wanted && (wanted || run.clientId !== null);
  }
}
