/** The last hint bought. It is shown again, at no cost, until the board changes. */
import { readStored, writeStored } from "./storage.js";

/** @import {Attempt} from "./attempt.js" */

/** @param {Attempt} attempt */
const boardOf = ({ level, tiles }) => `${level.attemptId} ${tiles}`;

export class PaidHint {
  /** @type {{board: string, index: number} | null} */
  #order = readStored("hint");

  /** @param {Attempt} attempt @param {number} index Its index in `propsUsed`, once paid for. */
  note(attempt, index) {
    if (this.isFor(attempt)) return;
    this.#order = { board: boardOf(attempt), index };
    writeStored("hint", this.#order);
  }

  /** @param {Attempt} attempt */
  isFor(attempt) {
    const order = this.#order;
    return order?.board === boardOf(attempt) && attempt.level.propsUsed[order.index] === "hint";
  }
}
