/** The page on which a press on a count deals a table. */

import { ensurePlayer, request } from "#js/shell/api.js";
import { guardScreen } from "#js/shell/guard.js";
import { whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-new-table]"));
let isDealing = false;

function offerCounts() {
  const ranked = new FormData(form).has("ranked");
  for (const button of form.querySelectorAll("button[data-too-long]"))
    button.toggleAttribute("disabled", ranked);
}

/** @param {HTMLButtonElement} button */
async function deal(button) {
  const fields = new FormData(form);
  isDealing = true;
  try {
    await ensurePlayer();
    const body = {
      levelId: fields.get("level"),
      pieces: Number(button.value),
      cut: fields.get("cut"),
      rotation: fields.has("rotation"),
      ranked: fields.has("ranked"),
    };
    const { tableId } = await request("POST", "/api/tables", { body });
    location.replace(`/tables/${tableId}`);
  } catch (error) {
    isDealing = false;
    toast(/** @type {Error} */ (error).message, { kind: "error" });
  }
}

form.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button && !isDealing) whileBusy(button, () => deal(button));
});
form.addEventListener("change", offerCounts);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) isDealing = false;
  offerCounts();
});
// The second half of a double tap on the link to this page must deal nothing.
guardScreen();
form.toggleAttribute("data-ready", true);
