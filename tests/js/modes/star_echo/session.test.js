import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY, HOUR } from "../../../../modes/star_echo/static/star_echo/rules/data.js";
import { todayOf } from "../../../../modes/star_echo/static/star_echo/rules/state.js";
import { Session } from "../../../../modes/star_echo/static/star_echo/view/session.js";
import { START } from "./bot.js";
import { openGame } from "./games.js";

/** Opens a save, hears the server's time twice, and pulses. */
function visit(t, save, { device, server }) {
  t.mock.method(Date, "now", () => device);
  t.mock.method(performance, "now", () => 0);
  const session = new Session({ load: () => save, save() {} });
  session.setServerTime(server);
  session.setServerTime(server);
  session.act("pulse");
  t.mock.restoreAll();
  return session.game;
}

test("after the clock is set back, time away counts by the server, and only once", (t) => {
  const ahead = visit(t, openGame(), { device: START + 365 * DAY, server: START });
  const corrected = visit(t, ahead, { device: START, server: START });
  assert.equal(corrected.at, ahead.at);
  const later = { device: START + 8 * HOUR, server: START + 8 * HOUR };
  const back = visit(t, corrected, later);
  assert.equal(back.at - corrected.at, 8 * HOUR);
  assert.equal(todayOf(back), Math.floor(later.server / DAY));
  assert.equal(visit(t, back, later).at, back.at);
});

test("a device whose clock was always slow earns nothing by meeting the server", (t) => {
  const game = visit(t, openGame(), { device: START, server: START + DAY });
  assert.deepEqual([game.at, game.skew], [START, DAY]);
});
