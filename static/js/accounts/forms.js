/** The account pages send each form once, however it is pressed. */
import { guardEveryTap } from "#js/shell/guard.js";

/** A download leaves the page open, and a lost request must be possible to repeat. */
const RESEND_AFTER_MS = 5000;

/** @type {Map<EventTarget | null, number>} When each form was sent. */
const sentAt = new Map();

guardEveryTap();

addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const { target, timeStamp } = event;
  if (timeStamp - (sentAt.get(target) ?? -Infinity) < RESEND_AFTER_MS) event.preventDefault();
  else sentAt.set(target, timeStamp);
});
addEventListener("pageshow", () => sentAt.clear());

// A held Enter or a double click can last until the next page, and would send its form too.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
addEventListener("click", (event) => {
  const { target, detail } = event;
  if (detail > 1 && target instanceof Element && target.closest("form button")) {
    event.preventDefault();
  }
});

// The account page also answers its forms' addresses. A reload must not send the form again.
if (location.pathname.startsWith("/account/")) {
  history.replaceState(null, "", `/account${location.hash}`);
}
