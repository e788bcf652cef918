/** The last hint that was ordered. It is the player's for as long as the board stays as it was. */
import { recall, remember } from "./storage.js";

/** @import {Attempt} from "./attempt.js" */

/** @param {Attempt} attempt */
const boardOf = ({ level, tiles }) => `${level.attemptId} ${tiles}`;

export class PaidHint {
  /** @type {{board: string, index: number} | null} */
  #order = recall("hint");

  /** @param {Attempt} attempt @param {number} index Its place in the prop record, once paid for. */
  note(attempt, index) {
    if (this.isFor(attempt)) return;
    this.#order = { board: boardOf(attempt), index };
    remember("hint", this.#order);
  }

  /** @param {Attempt} attempt */
  isFor(attempt) {
    const order = this.#order;
    return order?.board === boardOf(attempt) && attempt.level.propsUsed[order.index] === "hint";
  }
}
