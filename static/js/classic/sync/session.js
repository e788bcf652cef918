/**
 * One page's part in a table. It holds the confirmed layout and its own unconfirmed moves, and
 * shows the second applied to the first. The server's log decides. No DOM.
 */
import { untilAnswered } from "#js/shell/retry.js";
import { Layout } from "../rules/layout.js";

/** @import {LoggedMove, Move, SentMove, Table} from "../types.js" */

export const MOST_MOVES_A_CALL = 2000;

/**
 * @typedef {object} Link
 * @property {string} clientId
 * @property {(moves: SentMove[]) => Promise<{seq: number}>} send
 * @property {(seq: number) => Promise<{results: LoggedMove[], next: string | null}>} fetchAfter
 * @property {(moves: SentMove[]) => void} store Keeps the unconfirmed moves in the browser.
 *
 * @typedef {object} Listener
 * @property {(byOthers: boolean) => void} changed `byOthers` if `layout` has changed by others' moves.
 * @property {(error: unknown) => void} refused The session cannot go on.
 */

export class Session {
  /** @type {SentMove[]} */
  unconfirmed = [];
  /** The last call failed, and is being tried again. */
  isRetrying = false;
  #confirmed;
  #lastN = 0;
  #acknowledgedN = 0;
  #isSending = false;
  /** @type {Promise<void> | null} */
  #catchingUp = null;
  #mustFetchAgain = false;
  #link;
  #listener;

  /** @param {Table} table @param {Link} link @param {Listener} listener */
  constructor(table, link, listener) {
    this.#link = link;
    this.#listener = listener;
    this.#confirmed = new Layout(table, table.pieces);
    this.seq = table.seq;
    /** What the page shows. */
    this.layout = this.#confirmed.clone();
  }

  get isSolvedOnServer() {
    return this.#confirmed.solved;
  }

  /** @param {Move[]} moves @param {number} [afterMs] The time played since the last move. */
  make(moves, afterMs = 0) {
    moves.forEach((move, index) => {
      this.layout.apply(move);
      this.unconfirmed.push({ ...move, n: ++this.#lastN, afterMs: index ? 0 : afterMs });
    });
    this.#link.store(this.unconfirmed);
    this.#listener.changed(false);
    this.#send();
  }

  /** @param {LoggedMove[]} moves They may come twice, out of order, or after a gap. */
  receive(moves) {
    let [own, byOthers] = [0, false];
    for (const move of moves) {
      if (move.seq <= this.seq) continue;
      if (move.seq > this.seq + 1) {
        this.catchUp();
        break;
      }
      this.#confirmed.apply(move);
      this.seq++;
      if (move.clientId === this.#link.clientId && move.n === this.unconfirmed[own]?.n) own++;
      else byOthers = true;
    }
    if (own) {
      this.unconfirmed.splice(0, own);
      this.#link.store(this.unconfirmed);
    }
    if (byOthers) {
      this.layout = this.#confirmed.clone();
      for (const move of this.unconfirmed) this.layout.apply(move);
    }
    if (own || byOthers) this.#listener.changed(byOthers);
  }

  /** Fetches whatever the log has that this page lacks. */
  catchUp() {
    // A fetch that is under way may have been answered before the move that is now missing.
    this.#mustFetchAgain = true;
    this.#catchingUp ??= this.#fetchAll().catch(this.#listener.refused);
    return this.#catchingUp;
  }

  async #fetchAll() {
    try {
      while (this.#mustFetchAgain) {
        this.#mustFetchAgain = false;
        const page = await this.#call(() => this.#link.fetchAfter(this.seq));
        this.receive(page.results);
        if (page.next) this.#mustFetchAgain = true;
      }
    } finally {
      this.#catchingUp = null;
    }
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      while (this.#acknowledgedN < this.#lastN) {
        const last = Math.min(this.#lastN, this.#acknowledgedN + MOST_MOVES_A_CALL);
        const moves = this.unconfirmed.filter(({ n }) => n > this.#acknowledgedN && n <= last);
        const { seq } = await this.#call(() => this.#link.send(moves));
        this.#acknowledgedN = last;
        const logged = this.unconfirmed.filter(({ n }) => n <= last);
        const { clientId } = this.#link;
        // If the log has grown by exactly these moves, nobody else's lie between them.
        if (seq === this.seq + logged.length) {
          this.receive(
            logged.map((move, index) => ({ ...move, clientId, seq: this.seq + index + 1 })),
          );
        } else if (seq > this.seq) this.catchUp();
      }
      this.#isSending = false;
    } catch (error) {
      this.#listener.refused(error);
    }
  }

  /** @template T @param {() => Promise<T>} call */
  async #call(call) {
    /** @param {boolean} isRetrying */
    const tell = (isRetrying) => {
      if (isRetrying === this.isRetrying) return;
      this.isRetrying = isRetrying;
      this.#listener.changed(false);
    };
    const reply = await untilAnswered(call, () => tell(true));
    tell(false);
    return reply;
  }
}
