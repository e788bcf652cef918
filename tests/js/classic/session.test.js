import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { Layout } from "#js/classic/rules/layout.js";
import { Session } from "#js/classic/sync/session.js";
import { mulberry32 } from "#js/shell/random.js";

const pieces = Array.from({ length: 30 }, (_, p) => [200 * p, 3000, 0, p]);
const table = { cols: 6, rows: 5, cellWidth: 100, cellHeight: 100, seq: 0, pieces };

/** Requests, replies and pushes are each delayed, and one in five is lost. */
async function play(seed) {
  const draw = mulberry32(seed);
  const [layout, log, stored] = [new Layout(table, pieces), [], {}];
  const travel = () =>
    new Promise((arrive, lose) => {
      setTimeout(() => (draw() % 5 ? arrive() : lose({ status: 0 })), draw() % 300);
    });
  const call = (handle) =>
    travel()
      .then(handle)
      .then((reply) => travel().then(() => reply));

  function append(clientId, moves) {
    const last = log.findLast((move) => move.clientId === clientId)?.n ?? 0;
    const entries = moves
      .filter(({ n }) => n > last)
      .map((move, index) => ({ ...move, clientId, seq: log.length + index + 1 }));
    assert.equal(entries[0]?.n ?? last + 1, last + 1);
    for (const entry of entries) layout.apply(entry);
    log.push(...entries);
    for (const session of sessions)
      travel().then(
        () => session.receive(entries),
        () => {},
      );
    return { seq: log.length };
  }
  const sessions = ["a", "b", "c"].map(
    (clientId) =>
      new Session(
        table,
        {
          clientId,
          send: (moves) => call(() => append(clientId, moves)),
          fetchAfter: (seq) =>
            call(() => ({ results: log.slice(seq, seq + 5), next: log[seq + 5] })),
          store: (moves) => Object.assign(stored, { [clientId]: moves.length }),
        },
        { changed() {}, refused: assert.ifError },
      ),
  );
  async function pass(steps) {
    for (let step = 0; step < steps; step++) {
      mock.timers.tick(150);
      await new Promise(setImmediate);
    }
  }

  for (let count = 0; count < 60; count++) {
    const [session, piece] = [sessions[draw() % 3], draw() % 30];
    const [x, y] = [(piece % 6) * 100 + (draw() % 50), Math.floor(piece / 6) * 100 + (draw() % 50)];
    session.make([{ piece, x, y, turn: 0, size: session.layout.sizeOf(piece) }]);
    await pass(draw() % 2);
  }
  await pass(500);
  // As when a socket opens again.
  for (const session of sessions) session.catchUp();
  await pass(500);
  return { layout, log, stored, sessions };
}

test("through delays and losses, every move is logged once and all pages agree", async () => {
  mock.timers.enable({ apis: ["setTimeout"] });
  for (let seed = 0; seed < 25; seed++) {
    const { layout, log, stored, sessions } = await play(seed);
    assert.deepEqual([log.length, stored], [60, { a: 0, b: 0, c: 0 }]);
    for (const session of sessions) assert.deepEqual(session.layout.pieces(), layout.pieces());
  }
});
