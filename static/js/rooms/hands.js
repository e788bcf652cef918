/** The other players' hands and what they hold, and this player's own hand for them. */
import { h } from "#js/shell/dom.js";
import { JOINED } from "../classic/draw/looks.js";
import { grown } from "../classic/rules/surface.js";

/** @import {TableView} from "../classic/view/view.js" */
/** @import {Layer} from "../classic/draw/layer.js" */
/** @typedef {{name: string, colour: string}} Person */
/**
 * @typedef {object} Hand
 * @property {HTMLElement} element
 * @property {number} seenAt
 * @property {{piece: number, x: number, y: number, size: number, sprite: Layer} | null} held
 * @property {number} dropped A piece whose move has arrived before the frame that lets go of it.
 */

const SEND_EVERY_MS = 100;
/** Well within the server's lease of 5 s. */
const RENEW_EVERY_MS = 2000;
/** The frame that removes a hand can be lost. */
const GONE_AFTER_MS = 6000;

export class Hands {
  /** In units of the table, so that a hand glides while the view moves at once. */
  layer = h("div", { class: "room-hands", "aria-hidden": true });
  /** @type {Map<number, Hand>} By seat. */
  #hands = new Map();
  /** @type {{x: number, y: number} | null} On screen. */
  #pointer = null;
  #sent = { text: "", at: 0 };
  #transform = "";
  #view;
  #personAt;

  /**
   * @param {TableView} view
   * @param {(seat: number) => Person | undefined} personAt Nobody for this player's own seat.
   * @param {(message: object) => void} send
   */
  constructor(view, personAt, send) {
    this.#view = view;
    this.#personAt = personAt;
    const { element, scene } = view;
    element.append(this.layer);
    scene.beforeFrame.add(() => this.#followCamera());
    this.#followCamera();
    element.addEventListener("pointermove", ({ offsetX: x, offsetY: y, target }) => {
      this.#pointer = target === element ? { x, y } : null;
    });
    setInterval(() => {
      this.#sendOwn(send);
      const now = performance.now();
      const gone = [...this.#hands].filter(([, hand]) => now - hand.seenAt > GONE_AFTER_MS);
      if (gone.length) this.show(gone.map(([seat]) => [seat]));
    }, SEND_EVERY_MS);
  }

  /** @param {number[][]} frame Each is `[seat, x, y, piece]`, or a first part of that. */
  show(frame) {
    let changed = false;
    for (const [seat, x, y, piece = -1] of frame) {
      const person = this.#personAt(seat);
      const hand = this.#hands.get(seat) ?? (person && x !== undefined && this.#add(seat, person));
      if (!hand) continue;
      hand.seenAt = performance.now();
      if (piece !== hand.dropped) hand.dropped = -1;
      const holds =
        piece !== hand.dropped && piece < this.#view.scene.placed.layout.count ? piece : -1;
      if ((hand.held?.piece ?? -1) !== holds) {
        this.#hold(hand, holds, person);
        changed = true;
      }
      if (x === undefined) {
        hand.element.remove();
        this.#hands.delete(seat);
        continue;
      }
      hand.element.style.translate = `${x}px ${y}px`;
      if (hand.held)
        hand.held.sprite.canvas.style.translate = `${x - hand.held.x}px ${y - hand.held.y}px`;
    }
    if (changed) this.#tellView();
  }

  /** Call when the layout has changed: a held group that has moved is no longer held. */
  dropMoved() {
    const { layout } = this.#view.scene.placed;
    const moved = [...this.#hands.values()].filter(
      ({ held }) =>
        held &&
        (layout.x[held.piece] !== held.x ||
          layout.y[held.piece] !== held.y ||
          layout.sizeOf(held.piece) !== held.size),
    );
    for (const hand of moved) {
      hand.dropped = hand.held?.piece ?? -1;
      this.#hold(hand, -1);
    }
    if (moved.length) this.#tellView();
  }

  /** @type {(seat: number, person: Person) => Hand} */
  #add(seat, { name, colour }) {
    const element = h("div", { class: "room-hand" }, h("bdi", null, name));
    element.style.setProperty("--player", colour);
    const hand = { element: this.layer.appendChild(element), seenAt: 0, held: null, dropped: -1 };
    this.#hands.set(seat, hand);
    return hand;
  }

  /** @type {(hand: Hand, piece: number, person?: Person) => void} */
  #hold(hand, piece, person) {
    hand.held?.sprite.canvas.remove();
    hand.held = null;
    if (piece < 0 || !person) return;
    const { scene, camera } = this.#view;
    const { layout, looks } = scene.placed;
    const [x, y, pieces] = [layout.x[piece], layout.y[piece], layout.membersOf(piece)];
    const batch = { pieces, layout, looks: looks.map((look) => look & JOINED), lifted: true };
    const limit = grown({ x, y, width: 0, height: 0 }, camera.area.width);
    const sprite = scene.sprite("table-layer room-held", batch, { limit });
    sprite.canvas.style.transform = `translate(${sprite.x}px,${sprite.y}px) scale(${1 / sprite.scale})`;
    sprite.canvas.style.setProperty("--player", person.colour);
    this.layer.prepend(sprite.canvas);
    hand.held = { piece, x, y, size: pieces.length, sprite };
  }

  #tellView() {
    this.#view.update({
      taken: [...this.#hands.values()].flatMap(({ held }) => held?.piece ?? []),
    });
  }

  #followCamera() {
    const { x, y, scale } = this.#view.camera;
    const transform = `scale(${scale}) translate(${-x}px,${-y}px)`;
    if (transform === this.#transform) return;
    this.#transform = this.layer.style.transform = transform;
    this.layer.style.setProperty("--unzoom", `${1 / scale}`);
  }

  /** @param {(message: object) => void} send */
  #sendOwn(send) {
    const { hold, camera, table, scene } = this.#view;
    const at =
      hold ??
      (this.#pointer && camera.toTable(this.#pointer)) ??
      (this.#sent.text ? camera.centre : null);
    if (!at) return;
    const message = {
      type: "hand",
      x: Math.round(Math.min(table.width, Math.max(0, at.x))),
      y: Math.round(Math.min(table.height, Math.max(0, at.y))),
      ...(hold && { piece: hold.piece, group: scene.placed.layout.group[hold.piece] }),
    };
    const [text, now] = [JSON.stringify(message), performance.now()];
    if (text === this.#sent.text && !(hold && now - this.#sent.at > RENEW_EVERY_MS)) return;
    this.#sent = { text, at: now };
    send(message);
  }
}
