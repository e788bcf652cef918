/** The result of a clear. It opens beside or below the picture, never over it. */
import { pictureCredits } from "#js/shell/credits.js";
import { h, icon } from "#js/shell/dom.js";
import { guardScreen } from "#js/shell/guard.js";
import { gettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { reducedMotion } from "#js/shell/settings.js";
import { formatElapsed } from "#js/shell/time.js";
import { recoveryButton } from "./cover.js";
import { mainActions } from "./next-steps.js";

/** @import {Attempt} from "../run/attempt.js" */

/** How long the finished picture is shown before the result opens. */
const OPEN_DELAY_MS = 1000;

/** @param {Attempt} attempt */
function notice({ verdict, trouble, level }) {
  if (verdict === "late") return gettext("The time ran out before your moves reached the server.");
  if (verdict === "refused") return gettext("The server did not accept these moves.");
  if (level.held) return gettext("That was very fast. Your time will be ranked after a review.");
  if (verdict || !trouble) return "";
  if (trouble === "busy")
    return gettext("The server is busy. Your clear is kept here and will be sent again.");
  return gettext("No connection. Your clear is kept here and will be sent when you are back.");
}

/** @param {Attempt} attempt */
function figures({ level, moves, run }) {
  const elapsedMs = level.status === "cleared" ? level.elapsedMs : moves.at(-1)?.atMs;
  const me = run.leaderboard?.me;
  const rankLabel = me?.attemptId === level.attemptId ? gettext("Rank") : gettext("Your best rank");
  /** @type {(label: string, value: string | number) => HTMLElement} */
  const figure = (label, value) => h("div", null, h("dt", null, label), h("dd", null, value));
  return h(
    "dl",
    { class: "stats" },
    level.timeLimitMs !== null && figure(gettext("Time"), formatElapsed(elapsedMs ?? 0)),
    figure(gettext("Moves"), moves.length),
    me && figure(rankLabel, me.rank),
  );
}

export class Result {
  #page;
  #drawn = "";
  #opening = 0;
  #counted = false;

  /** @param {import("./page.js").PlayPage} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {Attempt} attempt @param {Error} [refusal] Why the page cannot go on from here. */
  draw(attempt, refusal) {
    const page = this.#page;
    const { verdict, run, level } = attempt;
    const text = refusal?.message ?? notice(attempt);
    const similar = run.recommendedNextWorks.map(({ workId }) => workId);
    // Redrawing for every push would take the focus and the chosen filter from the player.
    const state = [verdict, text, level.status, run.nextLevelId, similar].join();
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.#opening ||= setTimeout(() => this.#open(), reducedMotion() ? 0 : OPEN_DELAY_MS);

    if (verdict === "accepted" && page.referee.kind === "ranked" && !this.#counted) {
      this.#counted = true;
      // Tell the parts that show points or achievements to refresh.
      document.dispatchEvent(new Event("tilelight:progress"));
    }

    const unranked = verdict === "late" || verdict === "refused";
    setText(part("verdict"), unranked ? gettext("Cleared, not ranked") : gettext("Cleared"));
    const details = h("div");
    if (verdict) {
      import("../result/details.js").then(
        ({ resultDetails }) => details.replaceWith(resultDetails(page, attempt)),
        () => details.append(gettext("No connection. Check your network and try again.")),
      );
    }
    part("figures").replaceChildren(figures(attempt));
    part("result-body").replaceChildren(
      h(
        "div",
        { class: "stack" },
        text && h("p", { class: "notice notice--amber", role: "status" }, icon("info"), text),
        details,
        pictureCredits(level),
      ),
    );
    const actions = refusal ? [recoveryButton(refusal)] : mainActions(page, attempt);
    part("result-actions").replaceChildren(...actions.filter((action) => action !== false));
  }

  hide() {
    clearTimeout(this.#opening);
    this.#opening = 0;
    this.#drawn = "";
    this.#counted = false;
    part("result").hidden = true;
  }

  #open() {
    this.#page.view.rearrange(() => {
      part("result").hidden = false;
    });
    guardScreen();
    part("verdict").focus();
  }
}
