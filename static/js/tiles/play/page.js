/** Connects each attempt to the board, the clock, the props and the result. */
import { announce } from "#js/shell/announce.js";
import { confirmDialog } from "#js/shell/dialog.js";
import { guardScreen } from "#js/shell/guard.js";
import { format, gettext } from "#js/shell/i18n.js";
import { part } from "#js/shell/parts.js";
import { statusOf, untilAnswered } from "#js/shell/retry.js";
import { onSettingsPanel } from "#js/shell/settings.js";
import { toast, toastOnNextPage } from "#js/shell/toast.js";
import { glowOf, loadPicture, loadSheet } from "../board/sheet.js";
import { BoardView } from "../board/view.js";
import { Attempt, MAX_MOVES } from "../run/attempt.js";
import { forgetRun } from "../run/saved-moves.js";
import { readStored, writeStored } from "../run/storage.js";
import { Cover } from "./cover.js";
import { showFailure } from "./failure.js";
import { Header } from "./header.js";
import { Props } from "./props.js";
import { Result } from "./result.js";

/**
 * @import {Move} from "../rules/board.js"
 * @import {Referee, Snapshot} from "../run/types.js"
 *
 * @typedef {object} PlayOptions
 * @property {(run: Snapshot) => string} [addressOf] What the address bar shows during a run.
 * @property {(attempt: Attempt) => Node} [result] Replaces the leaderboard and the
 *   similar works. Called once the clear has its verdict.
 * @property {(attempt: Attempt) => void} [onFailure] Takes the place of the failure dialog.
 */

/** @type {import("../run/shared-clock.js").PauseReason[]} */
const CHOSEN_PAUSES = ["player", "settings", "dialog"];

export class PlayPage {
  /** @type {Attempt | undefined} */
  attempt;
  /** @type {import("../board/view.js").TilesView} */
  view = new BoardView(part("stage"), { onMove: (move) => this.#play(move) });
  #header = new Header();
  #cover = new Cover(this);
  #props = new Props(this);
  #result = new Result(this);
  /** @type {((attempt: Attempt) => void)[]} */
  #listeners = [];
  /** @type {Snapshot | undefined} The run being loaded, or played. */
  #entered;
  #failureShown = false;
  #settingsOpen = false;
  #tickTimer = 0;

  /** @param {Referee} referee @param {PlayOptions} [options] */
  constructor(referee, options = {}) {
    this.referee = referee;
    this.options = options;
    onSettingsPanel((open) => {
      this.#settingsOpen = open;
      this.#followPage();
    });
    document.addEventListener("visibilitychange", () => this.#followPage());
    addEventListener("pageshow", () => this.#followPage());
    addEventListener("pagehide", () => this.attempt?.leave());
    addEventListener("online", () => this.attempt?.reconnect());
  }

  /** @param {(attempt: Attempt) => void} listener Called after each move and change of state. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** On a first visit, teaches the moves. Call it before `open`, while no clock runs. */
  async teach() {
    if (readStored("learned") || readStored("runs") || "experienced" in part("page").dataset)
      return;
    const lesson = await import("../lesson/lesson.js").catch(() => null);
    if (!lesson) return;
    await lesson.teach();
    writeStored("learned", true);
  }

  /** @param {string} [sheetUrl] Loaded before the run starts, so that loading uses no clock time. */
  async open(sheetUrl) {
    try {
      if (sheetUrl) await this.#withRetries(() => loadSheet(sheetUrl));
      await this.#enter(await this.#withRetries(() => this.referee.open()), !sheetUrl);
    } catch (error) {
      this.refused(error);
    }
  }

  /**
   * Goes on to another board: the next level, or a restart. Rejects if it cannot.
   * @param {(run: Snapshot) => Promise<Snapshot>} ask
   * @param {string | null} [sheetUrl]
   */
  async advance(ask, sheetUrl) {
    if (!this.attempt) return;
    const { run } = this.attempt;
    if (sheetUrl) await loadSheet(sheetUrl);
    await this.#enter(await ask(run), false);
  }

  restart() {
    return this.advance((run) => this.referee.restart(run));
  }

  /** A new shuffle of a local board, asking first if that throws moves away. */
  async startOver() {
    const sure =
      !this.attempt?.playing ||
      !this.attempt.moves.length ||
      (await confirmDialog({
        title: gettext("Shuffle again?"),
        text: gettext("The pieces you have joined will come apart."),
        confirmLabel: gettext("Shuffle"),
      }));
    if (sure) await this.restart();
  }

  /** @param {unknown} error A refusal after which this page cannot go on. */
  refused(error) {
    const { attempt } = this;
    attempt?.close();
    this.view.update({ playable: false, frozen: false, covered: attempt?.status !== "cleared" });
    if (statusOf(error) === 404) {
      if (this.#entered) forgetRun(this.#entered.runId);
      toastOnNextPage(gettext("That puzzle is no longer available."));
      return location.replace("/");
    }
    if (statusOf(error) === undefined) reportError(error);
    const refusal = /** @type {Error} */ (error);
    if (attempt) {
      this.#header.draw(attempt);
      this.#props.draw(attempt);
      if (attempt.status === "cleared") return this.#result.draw(attempt, refusal);
    }
    this.#cover.showError(refusal);
  }

  /**
   * @param {Snapshot} run
   * @param {boolean} resumed An earlier page may have played this attempt.
   */
  async #enter(run, resumed) {
    const level = run.currentLevel;
    // The push and the reply both announce a new attempt.
    if (this.#entered?.currentLevel.attemptId === level.attemptId) return;
    const receivedAtMs = performance.now();
    this.#entered = run;
    this.attempt?.close();
    if (this.options.addressOf) history.replaceState(null, "", this.options.addressOf(run));
    if (level.failReason === "removed") return this.refused({ status: 404 });
    const picture = await this.#withRetries(() => loadPicture(level));
    if (this.#entered !== run) return;

    const attempt = new Attempt(this.referee, run, receivedAtMs, {
      changed: () => this.#draw(attempt),
      caughtUp: () => {
        this.view.cancel();
        toast(gettext("Your last moves on the other device have arrived."));
      },
      superseded: (next) => this.#enter(next, false).catch((error) => this.refused(error)),
      refused: (error) => this.refused(error),
    });
    // A reload, such as a change of language, must not start a clock that the player stopped.
    const wasPaused = readStored("paused", "sessionStorage") === level.attemptId;
    const isTimed = level.timeLimitMs !== null;
    if (wasPaused && isTimed && !level.previewOpen) attempt.clock.reasons.add("player");
    if (this.attempt) guardScreen();
    this.attempt = attempt;
    this.#failureShown = false;
    this.#result.hide();
    this.view.load({ ...level, picture }, attempt.tiles);
    part("page").style.setProperty("--picture-glow", glowOf(picture));
    this.#followPage();
    if (resumed && !level.previewOpen) attempt.clock.reassert();
    attempt.start();
    if (attempt.playing) this.view.focus();
    const words = {
      level: part("level").textContent,
      size: level.gridSize,
      picture: level.altText,
    };
    announce(format(gettext("%(level)s, %(size)s by %(size)s. %(picture)s"), words));
    if (run.nextSheetUrl) loadSheet(run.nextSheetUrl).catch(() => {});
  }

  /** @template T @param {() => Promise<T>} load */
  #withRetries(load) {
    return untilAnswered(load, (error) => this.#cover.showWait(error));
  }

  #followPage() {
    this.attempt?.clock.set("hidden", document.hidden);
    this.attempt?.clock.set("settings", this.#settingsOpen);
  }

  /** @param {Attempt} attempt Runs only when the countdown changes, so that drags stay smooth. */
  #scheduleTick(attempt) {
    clearTimeout(this.#tickTimer);
    if (!attempt.playing) return;
    const { remainingMs, freezeLeftMs, paused } = attempt.clock.read();
    const untilChangeMs = (!paused && (freezeLeftMs || remainingMs) % 1000) || 1000;
    this.#tickTimer = setTimeout(() => {
      attempt.tick();
      if (attempt.playing && attempt.outOfTime) return this.#draw(attempt);
      this.view.update({ frozen: attempt.frozen });
      this.#header.drawClock(attempt);
      this.#scheduleTick(attempt);
    }, Math.ceil(untilChangeMs));
  }

  /** @param {Move} move */
  #play(move) {
    const { attempt } = this;
    if (!attempt) return;
    if (attempt.play(move)) return;
    if (attempt.moves.length >= MAX_MOVES) toast(gettext("This level takes no more moves."));
  }

  /** @param {Attempt} attempt */
  #draw(attempt) {
    const { covered, status, level } = attempt;
    if (level.failReason === "removed" && status !== "cleared")
      return this.refused({ status: 404 });
    const isHeld = CHOSEN_PAUSES.some((reason) => attempt.clock.reasons.has(reason));
    writeStored("paused", isHeld ? level.attemptId : null, "sessionStorage");
    this.view.update({
      pieces: attempt.tiles,
      status,
      playable: attempt.canMove,
      covered,
      originalShown: attempt.playing && attempt.clock.reasons.has("original"),
      frozen: attempt.frozen,
    });
    this.#header.draw(attempt);
    this.#scheduleTick(attempt);
    this.#cover.draw(attempt);
    this.#props.draw(attempt);
    if (status === "cleared") this.#result.draw(attempt);
    if (status === "failed" && !this.#failureShown) {
      this.#failureShown = true;
      if (this.options.onFailure) this.options.onFailure(attempt);
      else showFailure(this, attempt);
    }
    for (const listener of this.#listeners) listener(attempt);
  }
}
