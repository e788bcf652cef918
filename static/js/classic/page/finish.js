/** The end of a table: the whole picture, the time, and what to do next. */

import { request } from "#js/shell/api.js";
import { h, icon } from "#js/shell/dom.js";
import { guardScreen } from "#js/shell/guard.js";
import { format, gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { untilAnswered } from "#js/shell/retry.js";
import { playSound } from "#js/shell/sound.js";
import { formatElapsed } from "#js/shell/time.js";
import { toast } from "#js/shell/toast.js";
import { vibrate } from "#js/shell/vibration.js";
import { Layout } from "../rules/layout.js";
import { frameOf, homeOf } from "../rules/surface.js";
import { formatPlayed } from "./hud.js";
import { fetchLog, playTimeLapse } from "./time-lapse.js";

/** @import {Table} from "../types.js" */
/** @import {TableView} from "../view/view.js" */

/** The last join is seen before the page changes. */
const PAUSE_MS = 700;

/** @param {Table} table Upright, in the frame, wherever it was finished. */
function finishedLayout(table) {
  const homes = Array.from({ length: table.cols * table.rows }, (_, p) => homeOf(table, p));
  return new Layout(
    table,
    homes.map(({ x, y }) => [x, y, 0, 0]),
  );
}

export class Finish {
  #view;
  #picture;
  #onReplayed;
  /** @type {AbortController | null} */
  #timeLapse = null;

  /** @param {TableView} view @param {(move: import("../types.js").LoggedMove) => void} onReplayed */
  constructor(view, onReplayed) {
    this.#onReplayed = onReplayed;
    this.#view = view;
    const { table, camera, scene } = view;
    const frame = frameOf(table);
    this.#picture = h("img", { class: "table-layer table-picture", alt: table.altText });
    scene.beforeFrame.add(() => {
      const [x, y] = [frame.x - camera.x, frame.y - camera.y];
      this.#picture.style.translate = `${x * camera.scale}px ${y * camera.scale}px`;
      this.#picture.style.width = `${frame.width * camera.scale}px`;
      this.#picture.style.height = `${frame.height * camera.scale}px`;
    });
    part("time-lapse").onclick = () => this.#toggleTimeLapse();
  }

  /** @param {boolean} isNews False for a table that was solved before this page opened. */
  async show(isNews) {
    const view = this.#view;
    if (isNews) {
      playSound("clear");
      vibrate("clear");
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    view.update({ strip: false, edgesOnly: false, trays: [] });
    this.#showPicture();
    view.rearrange(() => {
      part("page").dataset.finished = "";
      part("finish").hidden = false;
    });
    guardScreen();
    part("verdict").focus();
    this.#offerSimilarWork();
  }

  /** Call once the server has the last move. */
  async showResult() {
    const path = `/api/tables/${this.#view.table.tableId}?pieces=false`;
    /** @type {Table} */
    const table = await untilAnswered(() => request("GET", path));
    const time =
      table.ranked || table.elapsedMs < 3_600_000
        ? formatElapsed(table.elapsedMs)
        : formatPlayed(table.elapsedMs);
    const count = (table.cols * table.rows).toLocaleString("en");
    part("figures").replaceChildren(
      format(gettext("%(count)s pieces in %(time)s"), { count, time }),
    );
    document.dispatchEvent(new CustomEvent("tilelight:progress"));
    if (table.held)
      part("rank").replaceChildren(
        gettext("That was so fast that an admin will look at it before it is ranked."),
      );
    else if (table.ranked) await this.#showRank(table);
    return table;
  }

  /** @param {Table} table */
  async #showRank({ workId, levelId, variant }) {
    const { me } = await request(
      "GET",
      `/api/runtime/puzzle/leaderboards/${levelId}?variant=${variant}`,
    );
    if (!me) return;
    const text = format(gettext("Your best, %(time)s, is number %(rank)s on the leaderboard."), {
      time: formatElapsed(me.elapsedMs),
      rank: me.rank,
    });
    part("rank").replaceChildren(
      h("a", { href: `/works/${workId}?level=${levelId}&variant=${variant}#leaderboard` }, text),
    );
  }

  async #offerSimilarWork() {
    const similar = await request(
      "GET",
      `/api/works/${this.#view.table.workId}/similar?limit=1`,
    ).catch(() => null);
    const [work] = similar?.results ?? [];
    if (!work) return;
    part("similar").replaceChildren(
      h(
        "a",
        { class: "table-similar", href: `/works/${work.workId}/classic` },
        h("img", { src: work.coverUrl, alt: "" }),
        h(
          "span",
          null,
          h("span", { class: "muted small" }, gettext("A similar work")),
          h("b", { class: "truncate", dir: "auto" }, work.title),
        ),
        icon("forward"),
      ),
    );
  }

  #showPicture() {
    const view = this.#view;
    view.update({ pieces: finishedLayout(view.table), status: "cleared", playable: false });
    this.#picture.src = view.table.pictureUrl;
    view.element.append(this.#picture);
  }

  async #toggleTimeLapse() {
    if (this.#timeLapse) return this.#timeLapse.abort();
    const button = part("time-lapse");
    await whileBusy(button, async () => {
      const log = await fetchLog(this.#view.table.tableId).catch((error) => {
        toast(error.message, { kind: "error" });
      });
      if (log) this.#play(log);
    });
  }

  /** @param {import("../types.js").LoggedMove[]} log */
  async #play(log) {
    this.#timeLapse = new AbortController();
    this.#picture.remove();
    part("time-lapse").setAttribute("aria-pressed", "true");
    const bar = part("progress-bar");
    await playTimeLapse(this.#view, log, {
      signal: this.#timeLapse.signal,
      onStep: (share, move) => {
        bar.style.scale = `${share} 1`;
        this.#onReplayed(move);
      },
    });
    this.#timeLapse = null;
    part("time-lapse").setAttribute("aria-pressed", "false");
    bar.style.scale = "1 1";
    this.#showPicture();
    this.#view.fitAll();
  }
}
