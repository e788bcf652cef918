/** The motion-capture socket and its hand cursor. Loaded only once an address is set. */
import { toScreen } from "./geometry.js";
import { Hand, parseFrame } from "./hand.js";

/** @import {DragController} from "./controller.js" */

const LOST_AFTER_MS = 1000;
const RECONNECT_MS = 2000;

/** Styled here so that a game needs no style sheet to get it. */
function createCursor() {
  const cursor = document.createElement("div");
  cursor.dataset.handCursor = "lost";
  cursor.style.cssText = `position: fixed; left: -22px; top: -22px; width: 44px; height: 44px;
    z-index: 1000; box-sizing: border-box; border: 3px solid var(--shine); border-radius: 50%;
    box-shadow: 0 0 0 2px color-mix(in srgb, var(--shade) 67%, transparent), inset 0 0 0 2px color-mix(in srgb, var(--shade) 67%, transparent); pointer-events: none;
    transition: scale 0.1s, background 0.1s; will-change: translate`;
  cursor.hidden = true;
  return cursor;
}

/**
 * @template Target
 * @param {HTMLElement} element
 * @param {DragController<Target>} controller
 * @param {{signal: AbortSignal, address: string}} options
 */
export function listenToMotion(element, controller, { signal, address }) {
  if (signal.aborted) return;
  const hand = new Hand(controller);
  const cursor = document.body.appendChild(createCursor());
  /** @type {WebSocket | undefined} */
  let socket;
  let lostTimer = 0;
  let reconnectTimer = 0;

  function draw() {
    cursor.hidden = !hand.point;
    cursor.dataset.handCursor = hand.point ? (hand.closed ? "closed" : "open") : "lost";
    if (!hand.point) return;
    const { x, y } = toScreen(hand.point, element.getBoundingClientRect());
    cursor.style.translate = `${x}px ${y}px`;
    cursor.style.scale = hand.closed ? "0.65" : "1";
    cursor.style.background = hand.closed
      ? "var(--amber)"
      : "color-mix(in srgb, var(--shine) 20%, transparent)";
  }

  function lose() {
    clearTimeout(lostTimer);
    hand.lose();
    draw();
  }

  /** @param {MessageEvent} event */
  function receive({ data }) {
    const frame = parseFrame(data);
    if (!frame) return;
    // A dialog stops pointers and keys by itself, but not a socket.
    if (frame === "lost" || document.querySelector("dialog:modal")) return lose();
    clearTimeout(lostTimer);
    lostTimer = setTimeout(lose, LOST_AFTER_MS);
    hand.see(frame);
    draw();
  }

  function reconnect() {
    lose();
    reconnectTimer = setTimeout(connect, RECONNECT_MS);
  }

  function connect() {
    try {
      socket = new WebSocket(address);
    } catch (error) {
      // A malformed address, or ws:// from an https page: trying again cannot help.
      console.warn("Motion capture cannot connect.", error);
      return;
    }
    socket.addEventListener("message", receive, { signal });
    socket.addEventListener("close", reconnect, { signal });
  }

  signal.addEventListener("abort", () => {
    lose();
    clearTimeout(reconnectTimer);
    socket?.close();
    cursor.remove();
  });
  connect();
}
