/** The progress and the time at the top of the page. */
import { format, gettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { getSettings, onSettingsChange } from "#js/shell/settings.js";
import { formatCountdown } from "#js/shell/time.js";

/** @import {Table} from "../types.js" */

/** As on the server: a longer wait between two moves counts as this much. */
const LONGEST_COUNTED_WAIT_MS = 120_000;

/** @param {number} ms */
export function formatPlayed(ms) {
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  const text = hours ? gettext("%(hours)s h %(minutes)s min") : gettext("%(minutes)s min");
  return format(text, { hours, minutes });
}

export class Hud {
  #table;
  #elapsedMs;
  #since = performance.now();
  #ticker = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#elapsedMs = table.elapsedMs;
    // Only a speed run's clock runs by itself. Time played grows with each move.
    if (table.ranked && table.status === "playing") {
      this.#since = Date.now();
      this.#ticker = setInterval(() => this.#showTime(), 500);
    }
    onSettingsChange(() => this.#showTime());
    this.#showTime();
  }

  /** @returns {number} The time played since the move before. */
  noteMove() {
    if (this.#table.ranked) return 0;
    const afterMs = Math.round(Math.min(performance.now() - this.#since, LONGEST_COUNTED_WAIT_MS));
    this.#since = performance.now();
    this.#elapsedMs += afterMs;
    this.#showTime();
    return afterMs;
  }

  /** @param {import("../rules/layout.js").Layout} layout */
  showProgress({ count, groupCount, solved }) {
    const share = (count - groupCount) / (count - 1);
    const facts = { percent: `${Math.floor(100 * share)}%`, count: count.toLocaleString("en") };
    setText(part("progress"), format(gettext("%(percent)s of %(count)s"), facts));
    part("progress-bar").style.scale = `${share} 1`;
    if (solved) clearInterval(this.#ticker);
  }

  #showTime() {
    const { ranked } = this.#table;
    const ms = this.#elapsedMs + (this.#ticker ? Date.now() - this.#since : 0);
    const text = ranked ? formatCountdown(ms - 999) : formatPlayed(ms);
    setText(part("time"), getSettings().hideClock || this.#table.raceId ? "" : text);
  }
}
