/** The site's clock and the beacon's daily leaderboard. The game plays on without either. */
import { dateOf, finishedOn } from "../rules/beacon.js";
import { SECOND } from "../rules/data.js";
import { todayOf } from "../rules/state.js";

/**
 * @typedef {{ rank: number, player: { name: string }, score: number, seconds: number }} Place
 * @typedef {{ nowMs: number, date: string, top: Place[], started: boolean, own: Place | null }} Day
 */

const PATH = "/api/modes/star-echo/beacon";
/** Reporting a start any later would shorten the player's time. */
const START_WITHIN_MS = 10 * SECOND;

export class Server {
  /** @type {Day | null} */
  day = null;
  isUnreachable = false;
  #session;
  #signal;
  #last = Promise.resolve();

  /** @param {import("./session.js").Session} session @param {AbortSignal} signal */
  constructor(session, signal) {
    this.#session = session;
    this.#signal = signal;
    session.listeners.push((events) => {
      if (events.some(({ type }) => ["lit", "beacon", "away"].includes(type))) this.sync();
    });
    addEventListener("online", () => this.sync(), { signal });
  }

  /** Reads the day, and reports whatever the server has not yet heard. */
  sync() {
    this.#last = this.#last.then(async () => {
      const day = await this.#call("");
      this.isUnreachable = !day;
      if (!day) return;
      this.day = day;
      this.#session.setServerTime(day.nowMs);
      const step = this.#unreported(day);
      if (step) this.day = (await this.#call(step, { date: day.date })) ?? day;
    });
  }

  /** @param {Day} day */
  #unreported({ date, started, own }) {
    const { game } = this.#session;
    const today = todayOf(game);
    if (own || date !== dateOf(today)) return null;
    if (finishedOn(game, today)) return "/finish";
    const { lit } = game.beacon;
    return !started && lit && game.at - lit.since < START_WITHIN_MS ? "/start" : null;
  }

  /** @type {(step: string, body?: object) => Promise<Day | null>} Null for any failure. */
  async #call(step, body) {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
    const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
    const write = body && { method: "POST", headers, body: JSON.stringify(body) };
    try {
      const response = await fetch(PATH + step, { ...write, signal: this.#signal });
      return response.ok ? await response.json() : null;
    } catch {
      return null;
    }
  }
}
