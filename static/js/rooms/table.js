/** Lets a table's host share it, and loads the rest once it is shared. */
import { request } from "#js/shell/api.js";
import { pageData } from "#js/shell/dom.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";

/** @param {import("../classic/page/table-page.js").TablePage} page */
export function offerSharing(page) {
  const [{ table }, { userId }] = [page, pageData("table-data")];
  /** @type {Promise<import("./shared-table.js").SharedTable> | undefined} */
  let shared;
  /** @type {any[]} */
  const early = [];
  const load = () => {
    shared ??= import("./shared-table.js").then(({ SharedTable }) => {
      const room = new SharedTable(page, userId);
      if (early.length) page.emit("message", early.at(-1));
      return room;
    });
    return shared;
  };
  page.on("message", (message) => {
    // Who is present may be told before the code that shows it has loaded.
    if (message.type === "present") early[0] = message;
    if (message.type === "seats") load();
  });
  if (table.shared) load();
  if (table.ranked || table.hostId !== userId) return;

  async function invite() {
    await request("POST", `/api/tables/${table.tableId}/invite`, { body: {} });
    (await load()).openPeople();
  }
  page.tools.invite = () =>
    whileBusy(part("invite"), () =>
      invite().catch((error) => toast(error.message, { kind: "error" })),
    );
  part("invite").onclick = page.tools.invite;
  part("invite").hidden = false;
}
