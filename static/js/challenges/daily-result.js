/** Shows the server's score for a finished daily run. */

import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { untilAnswered } from "#js/shell/retry.js";
import { share } from "#js/shell/share.js";
import { call } from "#js/tiles/run/server-referee.js";
import { claimOnPress } from "./claim.js";
import { asPercent } from "./goal.js";

/** @import {Daily} from "./types.js" */

/** @type {(label: string, value: Node | string | number) => HTMLElement} */
const figure = (label, value) => h("div", null, h("dt", null, label), h("dd", null, value));

/** @param {Daily} daily */
function describe({ date, reward, me }) {
  if (!me) return [];
  const { row, shareText } = me;
  const figures = h(
    "dl",
    { class: "stats" },
    figure(gettext("Score"), me.score ?? 0),
    figure(gettext("Goal"), `${asPercent(me.completion)}%`),
    row && figure(gettext("Rank"), h("span", { class: "rank", "data-rank": row.rank }, row.rank)),
  );
  const claim = { class: "button button--primary", "data-claim": date };
  const onclick = () => share({ text: shareText ?? "", url: `${location.origin}/daily` });
  const actions = h(
    "div",
    { class: "row" },
    me.claimable && claimOnPress(h("button", claim, gettext("Claim"), icon("light"), reward)),
    shareText && h("button", { class: "button", onclick }, icon("share"), gettext("Share")),
  );
  return [figures, actions];
}

/** @param {string} date The server must have the attempt's outcome already. */
export function dailyResult(date) {
  const holder = h("div", { class: "daily-result" }, h("span", { class: "spinner" }));
  untilAnswered(() => call("GET", `/api/daily/${date}`)).then(
    (daily) => holder.replaceChildren(...describe(daily)),
    (error) => holder.replaceChildren(h("p", { class: "notice notice--danger" }, error.message)),
  );
  return holder;
}
