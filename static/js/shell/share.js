/** Hands text or a link to the device's share sheet, or else to the clipboard. */
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { gettext } from "./i18n.js";
import { toast } from "./toast.js";

/** @param {{title?: string, text?: string, url: string}} what */
export async function share(what) {
  const whole = [what.text, what.url].filter(Boolean).join("\n");
  try {
    if (navigator.share) return await navigator.share(what);
    await navigator.clipboard.writeText(whole);
    toast(what.text ? gettext("Copied. Paste it anywhere.") : gettext("Link copied."), {
      kind: "success",
    });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // A site on plain HTTP has neither.
    const title = gettext("Copy this to share it");
    const attrs = { class: "input", readonly: true, rows: what.text ? 6 : 2, "aria-label": title };
    const field = h("textarea", attrs, whole);
    const done = h("button", { class: "button", onclick: () => dialog.close() }, gettext("Done"));
    const dialog = openDialog({ title, body: field, actions: [done] });
    field.select();
  }
}
