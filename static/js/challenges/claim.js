/** A Claim button, on the daily's page or in a result. Its `data-claim` is the day. */

import { ApiError, request } from "#js/shell/api.js";
import { icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { whileBusy } from "#js/shell/parts.js";
import { playSound } from "#js/shell/sound.js";
import { toast } from "#js/shell/toast.js";
import { showBalance } from "./balance.js";

/** @param {HTMLButtonElement} button */
async function claim(button) {
  try {
    const body = { date: button.dataset.claim };
    showBalance((await request("POST", "/api/daily/claim", { body })).balance);
    toast(gettext("The reward is in your wallet."), { kind: "reward" });
    playSound("reward");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code !== "already_claimed") return toast(error.message, { kind: "error" });
    toast(error.message);
  }
  button.replaceChildren(icon("check"), gettext("Claimed"));
  button.classList.remove("button--primary");
  button.disabled = true;
  if (document.querySelector("[data-claim]:enabled")) return;
  for (const dot of document.querySelectorAll("[data-reward-dot]")) dot.remove();
}

/** @param {HTMLButtonElement} button */
export function claimOnPress(button) {
  button.onclick = () => whileBusy(button, () => claim(button));
  return button;
}
