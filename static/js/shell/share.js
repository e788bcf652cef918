/** Hands text or a link to the device's share sheet, or else to the clipboard. */
import { openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";

/** @param {{text?: string, url: string}} what */
export async function share(what) {
  const whole = [what.text, what.url].filter(Boolean).join("\n");
  try {
    if (navigator.share) return await navigator.share(what);
    await navigator.clipboard.writeText(whole);
    toast(gettext("Copied. Paste it anywhere."), { kind: "success" });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // A site on plain HTTP has neither.
    const title = gettext("Copy this to share it");
    const attrs = { class: "input", readonly: true, rows: 6, "aria-label": title };
    const field = h("textarea", attrs, whole);
    const done = h("button", { class: "button", onclick: () => dialog.close() }, gettext("Done"));
    const dialog = openDialog({ title, body: field, actions: [done] });
    field.select();
  }
}

/** @param {string} text A daily result, which leads to the daily's page. */
export const shareResult = (text) => share({ text, url: `${location.origin}/daily` });
