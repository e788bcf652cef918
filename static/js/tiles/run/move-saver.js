/** Sends the page's moves to the referee, one call at a time. */
import { untilAnswered } from "#js/shell/retry.js";
import { extendsList } from "./saved-moves.js";

/** @import {Attempt} from "./attempt.js" */

const SAVE_EVERY_MS = 15_000;

export class MoveSaver {
  /** The list that the referee last sent, accepted or refused. It need not be sent again. */
  known;
  #sentAtMs = performance.now();
  #busy = false;
  #askedAgain = false;
  #attempt;

  /** @param {Attempt} attempt */
  constructor(attempt) {
    this.#attempt = attempt;
    this.known = attempt.level.moves;
  }

  get due() {
    return performance.now() - this.#sentAtMs >= SAVE_EVERY_MS;
  }

  get unsaved() {
    return this.#attempt.playing && !extendsList(this.known, this.#attempt.moves);
  }

  /** Each retry sends the moves as they are by then. */
  async save() {
    this.#askedAgain = this.#busy;
    if (this.#busy || !this.unsaved) return;
    const attempt = this.#attempt;
    let { moves } = attempt;
    const send = async () => {
      ({ moves } = attempt);
      this.#sentAtMs = performance.now();
      if (!this.unsaved) return;
      await attempt.referee.saveMoves(attempt.run, moves);
      attempt.reached();
    };
    this.#busy = true;
    // A refusal means that the run has changed elsewhere.
    await untilAnswered(send, (error) => attempt.report(error)).catch(() => void attempt.refetch());
    this.known = moves;
    this.#busy = false;
    if (this.#askedAgain) this.save();
  }
}
