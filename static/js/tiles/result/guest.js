/** Lets a guest choose the name on their row, or sign up, without losing the result. */
import { csrfToken } from "#js/shell/api.js";
import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { part, whileBusy } from "#js/shell/parts.js";

/**
 * Sends the account page's own form.
 * @param {string} name
 * @returns {Promise<string>} Why the name was not saved, or "".
 */
async function saveName(name) {
  try {
    const body = new URLSearchParams({ name, csrfmiddlewaretoken: await csrfToken() });
    const reply = await fetch("/account/name", { method: "POST", body });
    if (reply.ok && new URL(reply.url).pathname === "/account") return "";
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const refusal = page.querySelector(".field__error")?.textContent;
    return refusal || gettext("The server had a problem. Try again in a moment.");
  } catch {
    return gettext("No connection. Check your network and try again.");
  }
}

/** @param {{name: string}} player */
function askForName(player) {
  const input = h("input", {
    id: "guest-name",
    value: player.name,
    required: true,
    autocomplete: "nickname",
    "aria-describedby": "guest-name-error",
  });
  const error = h("p", { class: "field__error", id: "guest-name-error", role: "alert" });
  const save = h("button", { class: "button button--primary", form: "guest" }, gettext("Save"));

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    whileBusy(save, async () => {
      const name = input.value.trim();
      error.textContent = await saveName(name);
      if (error.textContent) return;
      player.name = name;
      document.querySelector(".leaderboard__row--me .leaderboard__name")?.replaceChildren(name);
      dialog.close();
    });
  }

  const label = h("label", { for: input.id }, gettext("Your name on leaderboards"));
  const cancel = h("button", { class: "button", onclick: () => dialog.close() }, gettext("Cancel"));
  const dialog = openDialog({
    title: gettext("Choose a name"),
    body: h("form", { id: "guest", class: "field", onsubmit }, label, input, error),
    actions: [cancel, save],
  });
  input.select();
}

/** @param {{name: string}} player */
export function guestOffer(player) {
  const look = "button button--small";
  const { signUp } = part("sign-in").dataset;
  const href = `${signUp}?next=${encodeURIComponent(location.pathname)}`;
  const onclick = () => askForName(player);
  return h(
    "div",
    { class: "result-guest" },
    h("button", { class: look, onclick }, icon("edit"), gettext("Choose a name")),
    signUp ? h("a", { class: look, href }, icon("user"), gettext("Sign up")) : null,
  );
}
