/** The form that makes a gift. */
import { ensurePlayer, request } from "#js/shell/api.js";
import { pageData } from "#js/shell/dom.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { dropDrafts } from "../drafts.js";

const form = /** @type {HTMLFormElement} */ (part("new-gift"));
const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("picture"));
const photo = /** @type {HTMLImageElement} */ (part("photo"));
const prompt = part("photo-name").textContent;
/** @type {{bytes: number, text: string}} */
const limit = pageData("gift-limit");

function showChoice() {
  const file = input.files?.[0];
  input.setCustomValidity(file && file.size > limit.bytes ? limit.text : "");
  part("problem").textContent = input.validity.customError ? limit.text : "";
  part("photo-name").textContent = file?.name ?? prompt;
  URL.revokeObjectURL(photo.src);
  // It stays hidden for a format that this browser cannot show, but the server can read.
  photo.hidden = true;
  if (file) photo.src = URL.createObjectURL(file);
}

photo.onload = () => {
  photo.hidden = false;
};
input.onchange = showChoice;
showChoice();

form.onsubmit = (event) => {
  event.preventDefault();
  whileBusy(part("make"), async () => {
    part("problem").textContent = "";
    try {
      const body = new FormData(form);
      await ensurePlayer();
      const { giftId } = await request("POST", "/api/gifts", { body });
      dropDrafts(form);
      // An empty form cannot be sent again while the next page loads.
      form.reset();
      location.assign(`/gifts/${giftId}/sent`);
    } catch (error) {
      part("problem").textContent = /** @type {Error} */ (error).message;
    }
  });
};
