/**
 * Plays one table with the pages' own `Session`, as several players, until its input ends. Then it
 * prints what each player's page would show. The argument is JSON: `{table, players}`.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { Session } from "#js/classic/sync/session.js";
import { mulberry32 } from "#js/shell/random.js";

const { table, players } = JSON.parse(process.argv[2]);
const path = `/api/tables/${table.tableId}`;
const draw = mulberry32(1);
let [isPlaying, made] = [true, 0];

function sitDown({ url, authorization }, index) {
  const headers = { authorization, "content-type": "application/json" };
  async function call(suffix, body) {
    await sleep(draw() % 80);
    const options = { headers, method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const reply = await fetch(url + path + suffix, options).catch(() => ({ status: 0 }));
    if (!reply.ok) throw { status: reply.status };
    return reply.json().catch(() => Promise.reject({ status: 0 }));
  }
  const clientId = `player-${index}`;
  const link = {
    clientId,
    send: (moves) => call("/moves", { clientId, moves }),
    fetchAfter: (seq) => call(`/moves?after=${seq}`),
    store() {},
  };
  const session = new Session(table, link, {
    changed() {},
    refused: (error) => {
      throw error;
    },
  });
  async function connect() {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws/tables/${table.tableId}`, {
      headers,
    });
    let isOver = false;
    socket.onopen = () => {
      session.catchUp();
      if (isPlaying) setTimeout(() => isPlaying && socket.close(), 2000 + (draw() % 8000));
    };
    socket.onmessage = ({ data }) => {
      const { type, moves } = JSON.parse(data);
      if (type === "moves") setTimeout(() => session.receive(moves), draw() % 80);
    };
    socket.onclose = socket.onerror = () => {
      if (!isOver) setTimeout(connect, 300);
      isOver = true;
    };
  }
  connect();
  return session;
}

const sessions = players.map(sitDown);
process.stdin
  .on("end", () => {
    isPlaying = false;
  })
  .resume();
while (isPlaying) {
  // Everybody grabs the same piece. Piece 0 stays away, so the table is never solved.
  const piece = 1 + (draw() % (table.cols * table.rows - 1));
  for (const session of sessions) {
    const x = 500 + (piece % table.cols) * table.cellWidth + (draw() % 90);
    const y = 500 + Math.floor(piece / table.cols) * table.cellHeight + (draw() % 90);
    session.make([{ piece, x, y, turn: 0, size: session.layout.sizeOf(piece) }]);
    made++;
  }
  await sleep(200);
}
while (sessions.some((session) => session.seq < made)) await sleep(100);
const shown = sessions.map((session) => session.layout.pieces());
process.stdout.write(JSON.stringify({ made, shown }), () => process.exit());
