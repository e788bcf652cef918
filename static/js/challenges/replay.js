/** The replay page: the game's own board, driven by a recorded list of moves. */

import { h, icon, pageData } from "#js/shell/dom.js";
import { format, gettext, pgettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { untilAnswered } from "#js/shell/retry.js";
import { reducedMotion } from "#js/shell/settings.js";
import { share } from "#js/shell/share.js";
import { formatElapsed } from "#js/shell/time.js";
import { loadPicture } from "#js/tiles/board/sheet.js";
import { BoardView } from "#js/tiles/board/view.js";
import { isCleared } from "#js/tiles/rules/board.js";
import { Playback } from "./playback.js";

/** A hidden tab gets no frames, and should come back to where it was. */
const LONGEST_FRAME_MS = 250;
/** @type {Record<string, number>} */
const STEP_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** @type {import("./types.js").Replay} */
const replay = pageData("replay-data");
const playback = new Playback(replay);
/** @type {import("#js/tiles/board/view.js").TilesView} Made once the picture has loaded. */
let view;
const scrubber = /** @type {HTMLInputElement} */ (part("scrubber"));
let frame = 0;

/** @param {{animate: boolean}} how */
function draw(how) {
  const { tiles, atMs, moveCount, playing } = playback;
  view.update({ pieces: tiles, status: isCleared(tiles) ? "cleared" : "playing" }, how);
  const counts = { number: moveCount, total: replay.moves.length };
  const move = format(gettext("Move %(number)s of %(total)s"), counts);
  setText(part("time"), formatElapsed(atMs));
  setText(part("move"), move);
  scrubber.valueAsNumber = atMs;
  scrubber.ariaValueText = move;

  const [toggle, label] = [part("toggle"), playing ? gettext("Pause") : pgettext("replay", "Play")];
  if (toggle.ariaLabel !== label) toggle.replaceChildren(icon(playing ? "pause" : "play"));
  toggle.ariaLabel = label;

  cancelAnimationFrame(frame);
  if (!playing) return;
  const drawnAt = performance.now();
  frame = requestAnimationFrame(() => {
    playback.advance(Math.min(LONGEST_FRAME_MS, performance.now() - drawnAt));
    draw({ animate: true });
  });
}

function toggle() {
  playback.toggle();
  draw({ animate: false });
}

/** @param {number} count */
function step(count) {
  playback.step(count);
  draw({ animate: true });
}

function connectControls() {
  part("toggle").onclick = toggle;
  part("previous").onclick = () => step(-1);
  part("next").onclick = () => step(1);
  part("speed").onchange = ({ target }) => {
    playback.speed = Number(/** @type {HTMLInputElement} */ (target).value);
  };
  scrubber.oninput = () => {
    playback.playing = false;
    playback.seek(scrubber.valueAsNumber);
    draw({ animate: false });
  };
  scrubber.onkeydown = (event) => {
    if (event.key === " ") toggle();
    else if (event.key in STEP_KEYS) step(STEP_KEYS[event.key]);
    else return;
    event.preventDefault();
  };
  part("controls").removeAttribute("disabled");
}

part("share").onclick = () => share({ url: part("share").dataset.url ?? "" });

try {
  const picture = await untilAnswered(() => loadPicture(replay.level));
  part("waiting").remove();
  const label = replay.level.altText || gettext("Board");
  view = new BoardView(part("stage"), { label, onClick: toggle });
  view.load({ ...replay.level, picture }, playback.tiles);
  connectControls();
  playback.playing = !reducedMotion();
  draw({ animate: false });
} catch {
  const text = gettext("This replay is no longer there.");
  part("waiting").replaceChildren(icon("alert"), h("p", { role: "alert" }, text));
}
