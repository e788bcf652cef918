/** The top of the page: level, move count, countdown, and the time left of a freeze. */
import { announce } from "#js/shell/announce.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { getSettings, onSettingsChange } from "#js/shell/settings.js";
import { playSound } from "#js/shell/sound.js";
import { formatCountdown } from "#js/shell/time.js";

/** @import {Attempt} from "../run/attempt.js" */

const WARNINGS_S = [10, 30, 60];
const URGENT_S = 30;
const TICKING_S = 5;

/** @param {number} count */
export const countMoves = (count) =>
  format(ngettext("%(count)s move", "%(count)s moves", count), { count });

export class Header {
  #seconds = 0;
  #frozenSeconds = 0;

  constructor() {
    const follow = () => part("page").toggleAttribute("data-hide-clock", getSettings().hideClock);
    onSettingsChange(follow);
    follow();
  }

  /** @param {Attempt} attempt */
  draw(attempt) {
    const { run, level, moves, playing, trouble } = attempt;
    const heading = format(gettext("Level %(level)s"), { level: run.currentLevelIndex });
    if (!run.singleLevel) setText(part("level"), heading);
    setText(part("title"), level.title || run.workTitle);
    setText(part("moves"), countMoves(moves.length));
    // After a clear the result shows this notice, so that no badge covers the picture.
    for (const badge of ["offline", "busy"]) {
      part(badge).hidden = trouble !== badge || attempt.status === "cleared";
    }
    part("back").setAttribute("href", part("back").dataset.fixed ?? `/works/${run.workId}`);

    const clock = part("clock");
    clock.hidden = level.timeLimitMs === null || attempt.status === "cleared";
    part("time-bar").hidden = clock.hidden;
    clock.ariaPressed = `${attempt.clock.reasons.has("player")}`;
    clock.ariaDisabled = `${!playing || attempt.clock.elsewhere}`;
    clock.onclick = () => {
      if (clock.ariaDisabled === "false") attempt.clock.set("player", clock.ariaPressed !== "true");
    };
    this.drawClock(attempt);
  }

  /** @param {Attempt} attempt */
  drawClock(attempt) {
    const { timeLimitMs } = attempt.level;
    if (timeLimitMs === null) return;
    const { remainingMs, freezeLeftMs } = attempt.clock.read();
    const seconds = Math.ceil(remainingMs / 1000);
    const frozenSeconds = attempt.playing ? Math.ceil(freezeLeftMs / 1000) : 0;

    if (frozenSeconds !== this.#frozenSeconds) {
      this.#frozenSeconds = frozenSeconds;
      part("freeze").hidden = !frozenSeconds;
      part("page").toggleAttribute("data-frozen", frozenSeconds > 0);
      setText(part("freeze-left"), format(gettext("%(seconds)s s"), { seconds: frozenSeconds }));
    }
    if (seconds === this.#seconds && part("time").textContent === formatCountdown(remainingMs)) {
      return;
    }
    if (attempt.canMove) this.#warn(seconds);
    this.#seconds = seconds;
    setText(part("time"), formatCountdown(remainingMs));
    part("page").toggleAttribute("data-urgent", seconds <= URGENT_S);
    part("time-bar").style.transform = `scaleX(${remainingMs / timeLimitMs})`;
  }

  /** @param {number} seconds */
  #warn(seconds) {
    if (WARNINGS_S.some((mark) => seconds <= mark && mark < this.#seconds)) {
      playSound("warning");
      const text = ngettext("%(seconds)s second left.", "%(seconds)s seconds left.", seconds);
      announce(format(text, { seconds }), { urgent: true });
    } else if (seconds <= TICKING_S) {
      playSound("tick");
    }
  }
}
