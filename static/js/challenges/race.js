/** A local, unranked run on a replay's shuffle, beside the rival's board. */

import { h, icon, pageData } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { part } from "#js/shell/parts.js";
import { untilAnswered } from "#js/shell/retry.js";
import { share } from "#js/shell/share.js";
import { formatElapsed } from "#js/shell/time.js";
import { loadPicture } from "#js/tiles/board/sheet.js";
import { PlayPage } from "#js/tiles/play/page.js";
import { LocalReferee } from "#js/tiles/run/local-referee.js";
// Loaded now, so that the result needs no network.
import "#js/tiles/result/details.js";
import { readStored, writeStored } from "#js/tiles/run/storage.js";
import { Rival } from "./rival.js";

const FOLLOW_MS = 100;

/** @type {import("./types.js").Replay} */
const replay = pageData("play-data");
const { workId, workTitle, level, player } = replay;

/** @param {number} ownMs */
function verdict(ownMs) {
  const facts = { ...player, seconds: (Math.abs(ownMs - replay.elapsedMs) / 1000).toFixed(2) };
  if (!replay.cleared) return format(gettext("You cleared what %(name)s could not."), facts);
  if (ownMs === replay.elapsedMs) return gettext("A dead heat.");
  return ownMs < replay.elapsedMs
    ? format(gettext("You beat %(name)s by %(seconds)s s."), facts)
    : format(gettext("%(name)s was %(seconds)s s quicker."), facts);
}

/** @param {import("#js/tiles/run/attempt.js").Attempt} attempt */
function result({ moves, level: { propsUsed } }) {
  const onclick = () => share({ url: location.origin + location.pathname });
  const ranked = `/works/${workId}/play?level=${level.levelId}`;
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "race-verdict" }, icon("flag"), verdict(moves.at(-1)?.atMs ?? 0)),
    propsUsed.length > 0 &&
      h("p", { class: "notice" }, icon("hint"), gettext("You used free props in this race.")),
    h("p", { class: "muted small" }, gettext("A race is not ranked and pays no light points.")),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button", onclick }, icon("share"), gettext("Share this race")),
      h("a", { class: "button", href: ranked }, icon("trophy"), gettext("Play for a rank")),
    ),
  );
}

/** Waits for Start, so that opening a shared link does not start the clock. */
function whenReady() {
  const time = formatElapsed(replay.elapsedMs);
  const challenge = replay.cleared
    ? format(gettext("The time to beat is %(time)s, on the same shuffle."), { time })
    : gettext("Your rival did not clear this shuffle.");
  return new Promise((onclick) => {
    const start = { class: "button button--primary button--large", onclick };
    part("cover").replaceChildren(
      h(
        "div",
        { class: "empty" },
        icon("flag"),
        h("h2", null, format(gettext("Race %(name)s"), player)),
        h("p", null, challenge),
        h("button", start, gettext("Start")),
      ),
    );
  });
}

/**
 * The first release saved a race under its picture's practice. Outside the daily, only one
 * attempt has this shuffle, so such a save is a race against this rival.
 */
function adoptOlderSave() {
  const older = `practice.${level.sheetUrl.split("?")[0]}`;
  const deal = readStored(`local.${older}`)?.currentLevel?.initialTiles;
  if (replay.dailyDate || `${deal}` !== `${level.initialTiles}`) return;
  for (const kind of ["local", "moves"]) {
    writeStored(`${kind}.race.${replay.attemptId}`, readStored(`${kind}.${older}`));
    writeStored(`${kind}.${older}`, null);
  }
}

adoptOlderSave();
const referee = new LocalReferee({
  kind: "practice",
  rivalId: replay.attemptId,
  workId,
  workTitle,
  singleLevel: true,
  levels: [level],
});
const page = new PlayPage(referee, { result });

try {
  const rival = new Rival(replay, await untilAnswered(() => loadPicture(level)));
  await page.teach();
  await whenReady();
  page.onChange((attempt) => rival.follow(attempt));
  setInterval(() => page.attempt?.playing && rival.follow(page.attempt), FOLLOW_MS);
  await page.open();
} catch (error) {
  page.refused(error);
}
