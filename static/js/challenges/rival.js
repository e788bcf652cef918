/** The rival's board in a race. It follows the player's clock, pauses and freezes included. */

import { announce } from "#js/shell/announce.js";
import { format, gettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { formatElapsed } from "#js/shell/time.js";
import { BoardView } from "#js/tiles/board/view.js";
import { countMoves } from "#js/tiles/play/header.js";
import { boardsOf, joinedShare, movesMadeBy } from "./timeline.js";

export class Rival {
  #view = new BoardView(part("ghost"), { thumbnail: true });
  #replay;
  #boards;
  #shown = -1;

  /**
   * @param {import("./types.js").Replay} replay
   * @param {OffscreenCanvas} picture
   */
  constructor(replay, picture) {
    this.#replay = replay;
    this.#boards = boardsOf(replay.level.initialTiles, replay.moves);
    this.#view.load({ ...replay.level, picture }, this.#boards[0]);
    this.#view.update({ covered: true });
  }

  /** @param {import("#js/tiles/run/attempt.js").Attempt} attempt */
  follow({ elapsedMs, covered, status }) {
    const { moves, cleared, player } = this.#replay;
    this.#view.update({ covered });
    const count = movesMadeBy(moves, elapsedMs);
    if (count === this.#shown || status === "cleared") return;
    this.#view.update({ pieces: this.#boards[count] }, { animate: count > this.#shown });
    this.#shown = count;
    part("ghost-bar").setAttribute("value", `${joinedShare(this.#boards[count])}`);
    if (!cleared || count < moves.length) return setText(part("ghost-text"), countMoves(count));
    const time = formatElapsed(this.#replay.elapsedMs);
    setText(part("ghost-text"), format(gettext("Cleared in %(time)s"), { time }));
    announce(format(gettext("%(name)s has cleared the board."), player));
  }
}
