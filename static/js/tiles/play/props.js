/** The three props: their buttons, confirm dialogs and effects. */
import { announce } from "#js/shell/announce.js";
import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { statusOf } from "#js/shell/retry.js";
import { playSound } from "#js/shell/sound.js";
import { hint } from "../rules/board.js";
import { FREEZE_MS } from "../rules/clock.js";
import { PaidHint } from "../run/paid-hint.js";
import { newKey } from "../run/server-referee.js";
import { showBalance } from "./balance.js";

/**
 * @import {Attempt} from "../run/attempt.js"
 * @import {PropKind} from "../run/types.js"
 */

const PRICE = 1;

const WORDS = {
  hint: {
    title: gettext("Use a hint?"),
    text: gettext("Shows where the largest stray group belongs. The move is yours to make."),
    confirm: gettext("Show hint"),
  },
  preview: {
    title: gettext("See the original?"),
    text: gettext("Shows the whole picture. The clock stays paused until you close it."),
    confirm: gettext("Show original"),
  },
  freezeTime: {
    title: gettext("Freeze time?"),
    text: format(gettext("Stops the clock for %(seconds)s seconds while you keep playing."), {
      seconds: FREEZE_MS / 1000,
    }),
    confirm: gettext("Freeze time"),
  },
};

/** @type {(label: string, amount: Node | number) => HTMLElement} */
const pointsRow = (label, amount) =>
  h("div", null, h("dt", null, label), h("dd", { class: "points" }, icon("light"), amount));

export class Props {
  #page;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  #dialog;
  #hint = new PaidHint();
  /** The hint has been shown since the board was last uncovered. */
  #hintShown = false;
  /** @type {WeakMap<Attempt, number>} How many of an attempt's props have had their effect. */
  #delivered = new WeakMap();
  #keyPrefix = newKey();

  /** @param {import("./page.js").PlayPage} page */
  constructor(page) {
    this.#page = page;
    for (const kind of /** @type {PropKind[]} */ (Object.keys(WORDS))) {
      part(kind).onclick = () => this.#press(kind);
    }
    addEventListener("keydown", ({ key }) => {
      const overlaid = page.attempt?.clock.reasons.has("original") && !page.attempt.covered;
      if (key === "Escape" && overlaid) this.#press("preview");
    });
  }

  /** @param {Attempt} attempt */
  draw(attempt) {
    const { clock, playing, level } = attempt;
    const usable = playing && !clock.elsewhere && !attempt.outOfTime;
    const overlaid = playing && clock.reasons.has("original");
    part("hint").ariaDisabled = `${!usable || overlaid}`;
    part("freezeTime").ariaDisabled = `${!usable || overlaid || level.timeLimitMs === null}`;
    part("preview").ariaDisabled = `${!usable && !overlaid}`;
    part("preview").ariaPressed = `${overlaid}`;
    if (!playing || clock.elsewhere) this.#dialog?.close();

    // Effects follow `propsUsed`, not the purchase's reply, which may be lost.
    const fresh = level.propsUsed.slice(this.#delivered.get(attempt) ?? level.propsUsed.length);
    if (fresh.length || !this.#delivered.has(attempt)) showBalance(this.#page.referee);
    this.#delivered.set(attempt, level.propsUsed.length);
    if (usable) for (const kind of fresh) this.#deliver(attempt, kind);
    if (!attempt.canMove) this.#hintShown = false;
    else if (!this.#hintShown && this.#hint.isFor(attempt)) this.#showHint(attempt);
  }

  /** @param {PropKind} kind */
  #press(kind) {
    const { attempt } = this.#page;
    if (!attempt || this.#dialog || part(kind).ariaDisabled === "true") return;
    if (attempt.clock.reasons.has("original")) attempt.clock.claim();
    else if (kind === "hint" && this.#hint.isFor(attempt)) this.#repeatHint(attempt);
    else this.#confirm(attempt, kind);
  }

  /** @param {Attempt} attempt @param {PropKind} kind */
  async #confirm(attempt, kind) {
    const { referee } = this.#page;
    const words = WORDS[kind];
    // The key changes only with `propsUsed`, so a new dialog repeats an unanswered purchase.
    const { attemptId, propsUsed } = attempt.level;
    const key = [this.#keyPrefix, attemptId, kind, propsUsed.length].join("-");
    const balance = h("span", { "data-balance": true, "data-points": true }, "…");
    const problem = h("p", { class: "notice notice--danger", role: "alert", hidden: true });
    const confirm = h("button", { class: "button button--primary" }, words.confirm);
    // Cancel has the focus, so that a second Enter buys nothing.
    const cancel = { class: "button", autofocus: true, onclick: () => dialog.close() };

    const dialog = openDialog({
      title: words.title,
      className: "dialog--sheet",
      body: [
        h("p", null, words.text),
        referee.kind === "ranked" &&
          h(
            "dl",
            { class: "prop-price" },
            pointsRow(gettext("Price"), PRICE),
            pointsRow(gettext("Your light points"), balance),
          ),
        problem,
        part("earn")?.cloneNode(true),
      ],
      actions: [h("button", cancel, gettext("Cancel")), confirm],
    });
    this.#dialog = dialog;
    attempt.clock.set("dialog", true);
    attempt.clock.set("player", false);
    showBalance(referee);

    confirm.onclick = () =>
      whileBusy(confirm, async () => {
        problem.hidden = true;
        // Noted first, as the page may be gone before the reply comes.
        if (kind === "hint") this.#hint.note(attempt, propsUsed.length);
        try {
          await attempt.buy(kind, key);
          dialog.close();
        } catch (error) {
          if (statusOf(error) === 409 || statusOf(error) === 404) attempt.refetch();
          problem.textContent =
            statusOf(error) === 402
              ? gettext("You have no light points left. Clear a new level to earn one.")
              : /** @type {Error} */ (error).message;
          problem.hidden = false;
          playSound("error");
          showBalance(referee);
        }
      });

    await dialog.closed;
    this.#dialog = undefined;
    attempt.clock.set("dialog", false);
  }

  /** @param {Attempt} attempt @param {PropKind} kind */
  #deliver(attempt, kind) {
    this.#dialog?.close();
    playSound(kind === "freezeTime" ? "freeze" : kind);
    if (kind === "hint") {
      this.#hint.note(attempt, attempt.level.propsUsed.lastIndexOf(kind));
      this.#hintShown = false;
    } else if (kind === "preview") {
      announce(attempt.level.altText || gettext("The original is shown."));
    } else {
      announce(gettext("The clock is frozen."));
    }
  }

  /** @param {Attempt} attempt The board is as it was when the hint was paid for. */
  #repeatHint(attempt) {
    this.#hintShown = false;
    attempt.clock.set("player", false);
    this.draw(attempt);
  }

  /** @param {Attempt} attempt */
  #showHint({ tiles }) {
    this.#hintShown = true;
    const move = hint(tiles);
    if (move) this.#page.view.showHint(move);
  }
}
