/** A visitor has no session yet, so a second submission would make a second guest. */
const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-join]"));
let isSent = false;

form.onsubmit = (event) => {
  if (isSent) event.preventDefault();
  isSent = true;
  form.querySelector("button")?.setAttribute("aria-busy", "true");
};
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
