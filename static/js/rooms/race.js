/** Follows a race over its socket, and keeps the server's time. */
import { request } from "#js/shell/api.js";
import { pageData } from "#js/shell/dom.js";
import { isTemporary } from "#js/shell/retry.js";
import { keepSocketOpen } from "#js/shell/socket.js";
import { toast, toastOnNextPage } from "#js/shell/toast.js";

/** @import {Race, RaceData} from "./types.js" */

const TICK_MS = 200;

export class RaceFeed {
  /** @type {RaceData & Record<string, any>} */
  data = pageData("race-data");
  /** @type {Race | null} */
  race = null;
  /** The server's time minus `performance.now()`. */
  #offset = -Infinity;
  #onChange;

  /**
   * @param {(race: Race, deal?: any) => void} onChange `deal` comes as the player's board opens.
   * @param {(race: Race) => void} onTick
   */
  constructor(onChange, onTick) {
    this.#onChange = onChange;
    keepSocketOpen(`/ws/races/${this.data.raceId}`, {
      message: ({ race, deal }) => this.#take(race, deal),
      reconnecting: (isOpen) => isOpen || this.#fetch(),
    });
    setInterval(() => this.race && onTick(this.race), TICK_MS);
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    // `performance.now()` stands still while a phone sleeps.
    document.addEventListener("visibilitychange", () => document.hidden || this.#fetch());
  }

  get nowMs() {
    return performance.now() + this.#offset;
  }

  /** @param {"start" | "end"} action */
  async act(action) {
    try {
      this.#take(await request("POST", `/api/races/${this.data.raceId}/${action}`));
    } catch (error) {
      toast(/** @type {Error} */ (error).message, { kind: "error" });
    }
  }

  async #fetch() {
    try {
      this.#take(await request("GET", `/api/races/${this.data.raceId}`));
    } catch (error) {
      if (isTemporary(error)) return;
      toastOnNextPage(/** @type {Error} */ (error).message);
      location.replace("/");
    }
  }

  /** @param {Race} race @param {any} [deal] */
  #take(race, deal) {
    if (this.race && race.serverNowMs < this.race.serverNowMs) return;
    const isOtherPage =
      race.round !== this.data.round || (this.race && race.hostId !== this.race.hostId);
    if (isOtherPage) return location.reload();
    // The message that came quickest tells the time best.
    this.#offset = Math.max(this.#offset, race.serverNowMs - performance.now());
    const wasWaiting = this.race?.mine === null;
    this.race = race;
    this.#onChange(race, wasWaiting ? deal : undefined);
  }
}
