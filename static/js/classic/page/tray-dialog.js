/** Lists the trays: to make, rename and remove them, and to put the selection in one. */
import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { format, gettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";
import { MOST_TRAYS } from "./arranging.js";

const NAME_LENGTH = 30;

/**
 * @param {import("./arranging.js").Arranger} arranger
 * @param {boolean} hasSelection
 */
export function openTrays(arranger, hasSelection) {
  const field = { class: "input", maxlength: NAME_LENGTH, required: true, pattern: ".*\\S.*" };

  /** @type {(tray: import("../types.js").Tray, index: number) => HTMLElement} */
  function row({ name }, index) {
    const input = h("input", {
      ...field,
      value: name,
      "aria-label": gettext("Tray's name"),
      onchange: () => input.reportValidity() && arranger.renameTray(index, input.value.trim()),
    });
    function choose() {
      dialog.close();
      if (hasSelection) arranger.putSelectedIn(index);
      else arranger.showTray(index);
    }
    function remove() {
      dialog.close();
      arranger.removeTray(index);
    }
    const label = format(gettext("Remove the tray %(name)s"), { name });
    return h(
      "li",
      { class: "table-tray-row" },
      input,
      h(
        "button",
        { class: "button", onclick: choose },
        hasSelection ? gettext("Put here") : gettext("Show"),
      ),
      h(
        "button",
        { class: "button button--quiet button--icon", "aria-label": label, onclick: remove },
        icon("trash"),
      ),
    );
  }

  const name = h("input", {
    ...field,
    "aria-label": gettext("New tray's name"),
    placeholder: gettext("Sky, edges, faces…"),
  });
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    dialog.close();
    if (!arranger.addTray(name.value.trim())) {
      toast(gettext("There is no room for a tray. Gather some pieces first."), { kind: "error" });
    }
  }
  const dialog = openDialog({
    title: gettext("Trays"),
    body: h(
      "div",
      { class: "stack" },
      h(
        "p",
        { class: "muted" },
        gettext("A tray is a marked area of the table. Drag its name to move it with its pieces."),
      ),
      h("ul", { class: "table-trays" }, arranger.trays.map(row)),
      arranger.trays.length < MOST_TRAYS &&
        h(
          "form",
          { class: "table-tray-row", onsubmit: add },
          name,
          h("button", { class: "button button--primary" }, icon("plus"), gettext("Add a tray")),
        ),
    ),
    actions: [h("button", { class: "button", onclick: () => dialog.close() }, gettext("Close"))],
  });
}
