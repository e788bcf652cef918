/** The page that opens a race, or its next round. */
import { ensurePlayer, request } from "#js/shell/api.js";
import { part, whileBusy } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";

const form = /** @type {HTMLFormElement} */ (part("new-race"));
const closes = /** @type {HTMLInputElement} */ (part("closes"));
let isOpened = false;

function showClosingTime() {
  const isHomework = new FormData(form).get("kind") === "homework";
  closes.required = isHomework;
  part("homework").hidden = !isHomework;
}

async function open() {
  const fields = new FormData(form);
  const [size, amount] = `${fields.get("puzzle")}`.split(":");
  const body = {
    levelId: fields.get("level"),
    [size]: Number(amount),
    timeLimitMs: Number(fields.get("minutes")) * 60_000 || null,
    closesAtMs: closes.required ? new Date(closes.value).getTime() : null,
  };
  try {
    await ensurePlayer();
    const path = fields.has("race") ? `/api/races/${fields.get("race")}/rounds` : "/api/races";
    const { raceId } = await request("POST", path, { body });
    isOpened = true;
    location.replace(`/races/${raceId}?projector`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message, { kind: "error" });
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  if (!isOpened) whileBusy(part("open"), open);
};
form.onchange = showClosingTime;
addEventListener("pageshow", () => {
  isOpened = false;
  showClosingTime();
});
