/** The day's task, the week's, and the two leaderboards. */

import { h } from "#js/shell/dom.js";
import { format, gettext, pgettext } from "#js/shell/i18n.js";
import * as rules from "../rules/beacon.js";
import { BEACON, DAY, SECOND } from "../rules/data.js";
import { bestResults } from "../rules/saves.js";
import { todayOf } from "../rules/state.js";
import { taskText } from "../texts/goals.js";
import {
  decimal,
  duration,
  longCountdown,
  percent,
  utcDate,
  utcWeekday,
  whole,
} from "../texts/numbers.js";
import { circle } from "../view/art.js";
import {
  box,
  drawing,
  emptyState,
  facts,
  line,
  mainButton,
  meter,
  path,
  rewardRow,
  span,
  switcher,
  symbol,
} from "../view/parts.js";
import { patch } from "../view/patch.js";

/** @import {App, Screen} from "../view/page.js" */

/** @param {boolean} isLit */
const tower = (isLit) =>
  drawing(
    `se-art se-tower se-colour-1 ${isLit ? "se-tower--lit" : ""}`,
    "-170 -64 340 150",
    path("se-tower__beam", "M0-28-170-62V6ZM0-28 170-62V6Z"),
    path(
      "se-tower__waves",
      "M-24-48a31 31 0 0 0 0 40M24-48a31 31 0 0 1 0 40M-37-58a48 48 0 0 0 0 60M37-58a48 48 0 0 1 0 60",
    ),
    path("se-art__solid", "M-58 54-30 46H34L60 55 40 68 14 72 2 84-16 72-42 67Z"),
    path("se-art__line", "M-58 54-20 59 22 57 60 55M-20 59-16 72M22 57 14 72"),
    path("se-art__plate", "M-6-12H6L16 48H-16ZM-9 6H9L-12 26H12L-16 48M-12-12H12"),
    circle("se-tower__glow", 0, -28, 20),
    path("se-tower__lamp", "M0-43 9-28 0-13-9-28Z"),
  );

/** @type {(app: App, day: number) => (HTMLElement | false)[]} */
function progress(app, day) {
  const { game } = app;
  const { target, tier } = rules.taskOf(day);
  const { lit } = game.beacon;
  const [waiting, done] = [rules.unclaimed(game), rules.finishedOn(game, day)];
  /** @type {(score: number, seconds: number) => HTMLElement} */
  const scoreLine = (score, seconds) =>
    line(
      "se-note",
      format(pgettext("Star Echo", "%(score)s points in %(time)s"), {
        score: whole(score),
        time: duration(seconds * SECOND),
      }),
    );
  if (waiting) {
    const reward = rewardRow(rules.beaconReward(game, waiting.day));
    const claim = mainButton(
      "claim",
      true,
      () => app.act("claimBeacon"),
      pgettext("Star Echo", "Claim the reward"),
      reward,
    );
    return [scoreLine(waiting.score, waiting.seconds), claim];
  }
  if (done) return [scoreLine(done.score, done.seconds)];
  if (lit) {
    const seconds = Math.max(0, (game.at - lit.since) / SECOND);
    const values = { score: whole(rules.scoreOf(1, tier, seconds)) };
    return [
      box("se-health", meter(lit.progress / target), `${whole(lit.progress)} / ${whole(target)}`),
      line("muted small", format(gettext("Finishing now would score %(score)s."), values)),
    ];
  }
  return [
    line(
      "muted small",
      gettext("The clock starts when you light it. The reward is insight and full energy."),
    ),
    mainButton(
      "light",
      true,
      () => app.act("lightBeacon"),
      pgettext("Star Echo", "Light the beacon"),
    ),
  ];
}

/** @type {(app: App, today: number) => HTMLElement} */
function week({ game }, today) {
  const days = rules.daysOf(rules.weekOf(today));
  const done = days.filter((day) => rules.finishedOn(game, day));
  const marks = days.map((day) =>
    h(
      "span",
      { class: "se-cell", "data-full": done.includes(day), "data-today": day === today },
      done.includes(day) ? symbol("shell:check") : utcWeekday(day * DAY),
    ),
  );
  const values = { done: done.length, count: BEACON.weekly };
  const text =
    done.length >= BEACON.weekly
      ? gettext("This week's blueprint is yours.")
      : format(
          gettext("Finish %(count)s beacons this week for a blueprint: %(done)s so far."),
          values,
        );
  return box(
    "se-card se-week",
    h("div", { class: "se-energy", "aria-hidden": true }, marks),
    line("small", text),
  );
}

/** @type {(rank: number, name: string, meta: string, score: number, isOwn?: boolean) => HTMLElement} */
const row = (rank, name, meta, score, isOwn) =>
  h(
    "li",
    { class: `leaderboard__row ${isOwn ? "leaderboard__row--me" : ""}` },
    h("span", { class: "rank", "data-rank": rank }, rank),
    span("leaderboard__name", name),
    span("leaderboard__meta", meta),
    span("leaderboard__time", whole(score)),
  );

/** @type {(app: App, today: number) => HTMLElement[]} */
function everyone({ server }, today) {
  const day = server.day?.date === rules.dateOf(today) ? server.day : null;
  if (!day && server.isUnreachable) {
    return [
      emptyState(
        "shell:offline",
        gettext(
          "The leaderboard needs a connection. Your result is sent once you are back online today.",
        ),
      ),
    ];
  }
  if (!day) return [box("empty empty--small", span("spinner"))];
  const { top, own } = day;
  const places = own && own.rank > top.length ? [...top, own] : top;
  const rows = places.map(({ rank, player, seconds, score }) =>
    row(rank, player.name, duration(seconds * SECOND), score, rank === own?.rank),
  );
  return [
    rows.length
      ? h("ol", { class: "leaderboard" }, rows)
      : emptyState("beacon", gettext("Nobody has finished today. Be the first.")),
    line(
      "muted small",
      gettext(
        "The site keeps the time, but takes players at their word. This leaderboard pays no light points.",
      ),
    ),
  ];
}

/** @param {App} app */
function ownBest({ game }) {
  const rows = bestResults(game.beacon.results).map(
    ({ day, completion, seconds, score }, index) => {
      const meta = completion < 1 ? percent(completion) : duration(seconds * SECOND);
      return row(index + 1, utcDate(day * DAY), meta, score);
    },
  );
  return rows.length
    ? h("ol", { class: "leaderboard" }, rows)
    : emptyState("beacon", gettext("Your best days will be listed here."));
}

/** @type {(app: App) => Screen} */
export function beaconScreen(app) {
  const element = h("div", { class: "se-scroll se-list", tabindex: 0 });
  let tab = 0;
  let dayShown = 0;
  /** @param {number} index */
  const choose = (index) => {
    tab = index;
    app.draw();
  };
  return {
    element,
    draw() {
      const { game } = app;
      const today = todayOf(game);
      if (dayShown && dayShown !== today) app.server.sync();
      dayShown = today;
      const task = rules.taskOf(today);
      const isLit = Boolean(game.beacon.lit || rules.finishedOn(game, today));
      patch(element, [
        box(
          "se-task",
          tower(isLit),
          line("eyebrow", utcDate(today * DAY)),
          h("h2", null, taskText(task)),
          progress(app, today),
        ),
        facts([
          [pgettext("Star Echo", "Tier"), `×${decimal(task.tier)}`],
          [pgettext("Star Echo", "Days in a row"), rules.streakOf(game)],
          [
            pgettext("Star Echo", "Next task in"),
            longCountdown((today + 1) * DAY - 1 - game.at - game.skew),
          ],
        ]),
        week(app, today),
        switcher(
          [pgettext("Star Echo", "Today's top 20"), pgettext("Star Echo", "Your top 20")],
          tab,
          choose,
        ),
        ...(tab ? [ownBest(app)] : everyone(app, today)),
      ]);
    },
    enter: () => app.server.sync(),
  };
}
