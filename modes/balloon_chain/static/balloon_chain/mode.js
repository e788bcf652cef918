/** Balloon Chain's entry point: what the shell needs from a mode. */
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { reducedMotion } from "#js/shell/settings.js";
import { newGame, stepGame } from "./rules/game.js";
import { emptySave, mergeSaves, unpackGame } from "./rules/saves.js";
import { TUNING } from "./rules/tuning.js";
import { confirmNewGame, keysText, showRules } from "./view/dialogs.js";
import { Session } from "./view/session.js";

export { isSave, mergeSaves } from "./rules/saves.js";
export const id = "02-connect-1234";
export const title = gettext("Balloon Chain");
export const saveVersion = 1;

/** @type {AbortController | undefined} */
let mounted;

function dealGame() {
  const game = newGame(crypto.getRandomValues(new Uint32Array(1))[0]);
  // Skip the opening fall. Stop just before rest, so that the session gets the "settled" event.
  if (reducedMotion()) while (game.motion.stepsStill === 0) stepGame(game);
  return game;
}

/** @param {string} symbol @param {string} label @param {Record<string, unknown>} attributes */
function iconButton(symbol, label, attributes) {
  const look = { class: "button button--quiet button--icon", "aria-label": label, title: label };
  return h("button", { ...look, ...attributes }, icon(symbol));
}

/** @param {string} symbol @param {string} label @param {() => void} onclick */
function action(symbol, label, onclick) {
  return h(
    "button",
    { class: "button button--small", onclick },
    icon(symbol),
    h("span", {}, label),
  );
}

/** @param {HTMLElement} root @param {import("#js/shell/modes/contract.js").ModeContext} ctx */
export function mount(root, ctx) {
  mounted = new AbortController();
  const { signal } = mounted;
  /** @type {import("./rules/saves.js").Save} */
  const save = structuredClone(ctx.load()) ?? emptySave();
  const store = () => {
    ctx.save(structuredClone(save));
    // A sync may have brought another device's records since the last load.
    Object.assign(save, mergeSaves(save, ctx.load() ?? save));
  };
  const services = { save, store, sound: ctx.playSound, vibrate: ctx.vibrate };
  let session = new Session(save.game ? unpackGame(save.game) : dealGame(), services);

  const bar = h(
    "div",
    { class: "bc-bar" },
    iconButton("back", gettext("All games"), { onclick: () => ctx.goHome() }),
    h("h1", null, gettext("Balloon Chain")),
    iconButton("help", gettext("How to play"), { onclick: () => showRules(signal) }),
    iconButton("settings", gettext("Settings"), { "data-open-settings": true }),
  );
  const actions = h(
    "div",
    { class: "bc-actions" },
    action("restart", gettext("New game"), restart),
    action("hint", gettext("Hint"), () => session.hint()),
  );
  const stage = h("div", { class: "bc-stage" }, session.trough.element);
  const keys = h("p", { id: "bc-keys", class: "bc-keys" }, keysText());
  const page = h("div", { class: "bc" }, bar, session.scoreboard.element, stage);
  page.append(session.tips.element, actions, keys);
  for (const [name, radii] of Object.entries(TUNING.trough)) {
    page.style.setProperty(`--bc-${name}`, String(radii));
  }
  root.append(page);

  async function restart() {
    if (session.score > 0 && !(await confirmNewGame(signal))) return;
    const old = session;
    old.end();
    session = new Session(dealGame(), services);
    for (const part of /** @type {const} */ (["scoreboard", "trough", "tips"])) {
      old[part].element.replaceWith(session[part].element);
    }
    session.keep();
    ctx.playSound("whoosh");
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey || document.querySelector("dialog:modal")) return;
    if (key.toLowerCase() === "h" && !repeat) session.hint();
    // Nothing else here uses the arrows, so they work without tabbing to the trough first.
    else if (key.startsWith("Arrow")) session.trough.element.focus();
  }
  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => session.end(), { once: true });
}

export function unmount() {
  mounted?.abort();
}
