/**
 * A button or form with `data-send="METHOD /api/path"` makes that call, and the page is refreshed.
 *
 * - `data-field-NAME` adds a field to the body.
 * - `data-confirm` and `data-detail` ask first.
 * - `data-form` opens that template's fields in a dialog, with `data-title`, `data-submit` as its
 *   button and `data-text` in its text area.
 * - `data-done` is a message for afterwards, and `data-then` a page to go to.
 */
import { ensurePlayer, request } from "#js/shell/api.js";
import { confirmDialog, openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";
import { dropDrafts, keepDrafts } from "./drafts.js";
import { refresh } from "./refreshing.js";

export function connectActions() {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button[data-send]");
    if (button instanceof HTMLElement) press(button);
  });
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.send) return;
    event.preventDefault();
    const button = /** @type {HTMLElement} */ (form.querySelector("button"));
    whileBusy(button, async () => (await submit(form, form)) && refresh(button));
  });
}

/** @param {HTMLElement} button */
async function press(button) {
  const { form, confirm, detail } = button.dataset;
  if (form) return openForm(button, form);
  const question = { title: confirm ?? "", text: detail, confirmLabel: labelOf(button) };
  if (confirm && !(await confirmDialog({ ...question, danger: true }))) return;
  await whileBusy(button, async () => {
    try {
      await send(button, {});
    } catch (error) {
      return toast(/** @type {Error} */ (error).message, { kind: "error" });
    }
    if (button.dataset.then) location.replace(button.dataset.then);
    else await refresh(button);
  });
}

/** @type {(button: HTMLElement, templateId: string) => void} */
function openForm(button, templateId) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(templateId));
  const main = h(
    "button",
    { class: "button button--primary", form: "dialog-form" },
    button.dataset.submit,
  );
  const form = h(
    "form",
    { class: "stack", id: "dialog-form" },
    document.importNode(content, true),
    h("p", { class: "field__error", role: "alert" }),
  );
  const area = form.querySelector("textarea");
  if (area) {
    area.value = button.dataset.text ?? area.value;
    area.dataset.draft = button.id;
  }
  keepDrafts(form);
  const cancel = h("button", { class: "button", onclick: () => dialog.close() }, gettext("Cancel"));
  const title = button.dataset.title ?? labelOf(button);
  const dialog = openDialog({ title, body: form, actions: [cancel, main] });
  form.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(main, async () => {
      if (!(await submit(form, button))) return;
      dialog.close();
      await refresh(button);
    });
  };
}

/**
 * Resolves to whether it was taken. A refusal is shown in the form, and the text stays.
 * @type {(form: HTMLFormElement, control: HTMLElement) => Promise<boolean>}
 */
async function submit(form, control) {
  /** @type {Record<string, unknown>} */
  const body = Object.fromEntries(new FormData(form));
  for (const box of form.querySelectorAll("input")) {
    if (box.type === "checkbox") body[box.name] = box.checked;
  }
  try {
    await send(control, body);
  } catch (error) {
    const problem = /** @type {Element} */ (form.querySelector(".field__error"));
    problem.textContent = /** @type {Error} */ (error).message;
    return false;
  }
  dropDrafts(form);
  return true;
}

/** @type {(control: HTMLElement, body: Record<string, unknown>) => Promise<void>} */
async function send({ dataset }, body) {
  const [method, path] = `${dataset.send}`.split(" ");
  for (const [key, value] of Object.entries(dataset)) {
    const [, first, rest] = key.match(/^field([A-Z])(.*)/) ?? [];
    if (first) body[first.toLowerCase() + rest] = value;
  }
  await ensurePlayer();
  await request(method, path, { body });
  if (dataset.done) toast(dataset.done, { kind: "success" });
}

/** @param {HTMLElement} button */
const labelOf = (button) => button.getAttribute("aria-label") ?? `${button.textContent}`.trim();
