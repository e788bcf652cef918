/** The dialog that puts a work in the player's collections. Each change is saved at once. */
import { ensurePlayer, request } from "#js/shell/api.js";
import { openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";

/** @typedef {{collectionId: string, title: string, hasWork: boolean}} Row */

/** @param {unknown} error */
const showError = (error) => toast(/** @type {Error} */ (error).message, { kind: "error" });

/** @type {(button: HTMLElement, workId: string) => void} */
export function openCollectDialog(button, workId) {
  whileBusy(button, async () => {
    await ensurePlayer();
    const { results } = await request("GET", `/api/collections?workId=${workId}`);
    open(results, workId);
  }).catch(showError);
}

/** @type {(rows: Row[], workId: string) => void} */
function open(rows, workId) {
  const list = h("div", null, ...rows.map((row) => choice(row, workId)));
  const name = gettext("A new collection's title");
  const attrs = { class: "input", maxlength: 120, required: true, placeholder: name };
  const title = h("input", { ...attrs, "aria-label": name });
  const add = h("button", { class: "button" }, gettext("Create"));
  const form = h("form", { class: "collect-new" }, title, add);
  form.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(add, async () => {
      const body = { title: title.value, workId };
      const made = await request("POST", "/api/collections", { body });
      list.append(choice({ ...made, hasWork: true }, workId));
      form.reset();
    }).catch(showError);
  };
  const dialog = openDialog({
    title: gettext("Add to a collection"),
    body: h("div", { class: "stack" }, list, form),
    actions: [
      h("a", { class: "button button--quiet", href: "/collections" }, gettext("Collections")),
      h("button", { class: "button", onclick: () => dialog.close() }, gettext("Done")),
    ],
  });
}

/** @type {(row: Row, workId: string) => HTMLElement} */
function choice({ collectionId, title, hasWork }, workId) {
  const box = h("input", { type: "checkbox", checked: hasWork });
  const path = `/api/collections/${collectionId}/works/${workId}`;
  // One call at a time, so that quick taps reach the server in order.
  let saving = Promise.resolve();
  box.onchange = () => {
    const { checked } = box;
    saving = saving
      .then(() => request(checked ? "PUT" : "DELETE", path))
      .catch((error) => {
        box.checked = !checked;
        showError(error);
      });
  };
  return h("label", { class: "check" }, box, h("bdi", null, title));
}
