import { h } from "./dom.js";
import { guardScreen, isGuarded } from "./guard.js";
import { gettext } from "./i18n.js";

/** @typedef {import("./dom.js").Child} Child */

let dialogCount = 0;

/**
 * Opens a modal dialog that keeps the focus, gives it back, and removes itself when closed.
 * The second half of a double tap presses nothing in it, nor on the page once it has closed.
 * @param {object} options
 * @param {string} options.title
 * @param {Child | Child[]} [options.body]
 * @param {Child[]} [options.actions] Buttons, the main one last.
 * @param {boolean} [options.dismissible] Whether Escape and a tap outside close it.
 * @param {string} [options.className]
 * @returns {{ element: HTMLDialogElement, close: (value?: string) => void, closed: Promise<string> }}
 *   `closed` gives the value passed to `close`, or "" if the dialog was dismissed.
 */
export function openDialog({ title, body, actions, dismissible = true, className = "" }) {
  const id = `dialog-title-${++dialogCount}`;
  const element = h(
    "dialog",
    { class: `dialog ${className}`, "aria-labelledby": id, tabindex: -1 },
    h("h2", { class: "dialog__title", id }, title),
    h("div", { class: "dialog__body" }, body),
    actions && h("div", { class: "dialog__actions" }, actions),
  );
  let mayClose = dismissible;
  const close = (value = "") => {
    mayClose = true;
    if (element.open) guardScreen();
    element.close(value);
  };
  element.oncancel = (event) => dismissible || event.preventDefault();
  // The press must start outside too, or selecting text past the edge would close the dialog.
  let pressedOutside = false;
  element.onpointerdown = ({ target, clientX: x, clientY: y }) => {
    const box = element.getBoundingClientRect();
    pressedOutside =
      !isGuarded() &&
      target === element &&
      (x < box.left || x > box.right || y < box.top || y > box.bottom);
  };
  element.onclick = ({ target }) => {
    if (dismissible && pressedOutside && target === element) close();
  };
  const closed = new Promise((resolve) => {
    element.onclose = () => {
      // Browsers let a second Escape, or a phone's Back, close any dialog.
      if (!mayClose) return element.showModal();
      element.remove();
      resolve(element.returnValue);
    };
  });
  document.body.append(element);
  element.showModal();
  guardScreen();
  return { element, closed, close };
}

/**
 * Asks before something that is hard to undo.
 * @param {{ title: string, text?: string, confirmLabel: string, danger?: boolean }} options
 */
export async function confirmDialog({ title, text, confirmLabel, danger = false }) {
  const look = danger ? "button button--danger" : "button button--primary";
  const dialog = openDialog({
    title,
    body: text && h("p", null, text),
    actions: [
      h("button", { class: "button", onclick: () => dialog.close() }, gettext("Cancel")),
      h("button", { class: look, onclick: () => dialog.close("yes") }, confirmLabel),
    ],
  });
  return (await dialog.closed) === "yes";
}
