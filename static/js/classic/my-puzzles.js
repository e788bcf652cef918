/** My puzzles: deletes a table on request, and sends the moves that were made offline. */
import { request } from "#js/shell/api.js";
import { confirmDialog } from "#js/shell/dialog.js";
import { gettext } from "#js/shell/i18n.js";
import { whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";
import { forgetUnsent, sendUnsent } from "./sync/outbox.js";

/** @param {string} tableId */
async function deleteTable(tableId) {
  const sure = await confirmDialog({
    title: gettext("Delete this puzzle?"),
    text: gettext("Its pieces and its time-lapse will be gone. This cannot be undone."),
    confirmLabel: gettext("Delete"),
    danger: true,
  });
  if (!sure) return;
  try {
    await request("DELETE", `/api/tables/${tableId}`);
    forgetUnsent(tableId);
    location.reload();
  } catch (error) {
    toast(/** @type {Error} */ (error).message, { kind: "error" });
  }
}

for (const button of document.querySelectorAll("button")) {
  const tableId = button.dataset.deleteTable;
  if (tableId) button.onclick = () => whileBusy(button, () => deleteTable(tableId));
}
sendUnsent().then((sent) => sent && location.reload());
