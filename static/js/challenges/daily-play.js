/** The play page for a day's board, scored or as practice, with live progress towards the goal. */

import { openDialog } from "#js/shell/dialog.js";
import { h, pageData } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { statusOf } from "#js/shell/retry.js";
import { playSound } from "#js/shell/sound.js";
import { vibrate } from "#js/shell/vibration.js";
import { PlayPage } from "#js/tiles/play/page.js";
import { LocalReferee } from "#js/tiles/run/local-referee.js";
import { ServerReferee } from "#js/tiles/run/server-referee.js";
import { dailyResult } from "./daily-result.js";
import { asPercent, completion, longestRise } from "./goal.js";
import { boardsOf } from "./timeline.js";

/** @import {Attempt} from "#js/tiles/run/attempt.js" */

const REDRAW_MS = 1000;
const { entrance, plan, date, type } = pageData("play-data");
const dayAddress = `/daily/${date}`;

class DailyPlayPage extends PlayPage {
  /** @param {unknown} error After a takedown, the day's page says what the player keeps. */
  refused(error) {
    if (statusOf(error) !== 404) return super.refused(error);
    this.attempt?.close();
    location.replace(dayAddress);
  }
}

/** @param {Attempt} attempt */
function drawGoal({ level, moves, elapsedMs }) {
  const boards = boardsOf(level.initialTiles, moves);
  const assisted = level.propsUsed.length > 0;
  const timeLimitMs = level.timeLimitMs ?? 0;
  const percent = asPercent(completion(type, { boards, elapsedMs, timeLimitMs, assisted }));
  const size = level.gridSize;
  const flow = type === "flow" ? `${Math.min(size, longestRise(boards))}/${size} · ` : "";
  part("goal-bar").setAttribute("value", `${percent}`);
  setText(part("goal-text"), `${flow}${percent}%`);
}

/** A board that was not cleared still scores for what was joined. */
function showTimeout() {
  const dialog = openDialog({
    title: gettext("Time is up"),
    className: "play-failure",
    dismissible: false,
    body: dailyResult(date),
    actions: [h("a", { class: "button button--primary", href: dayAddress }, gettext("Done"))],
  });
  dialog.element.focus();
  playSound("fail");
  vibrate("fail");
}

const page = plan
  ? new DailyPlayPage(new LocalReferee(plan))
  : new DailyPlayPage(new ServerReferee(entrance), {
      result: () => dailyResult(date),
      onFailure: showTimeout,
    });
page.onChange(drawGoal);
if (type === "sprint")
  setInterval(() => page.attempt?.canMove && drawGoal(page.attempt), REDRAW_MS);
// A scored run starts paused, and a page that was closed has paused it again.
await page.teach();
page.open();
