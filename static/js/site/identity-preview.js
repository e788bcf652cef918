// Redraws the admin's preview of the site's identity as the form changes.

const TYPING_PAUSE_MS = 300;

const preview = /** @type {HTMLElement} */ (document.querySelector("[data-preview-url]"));
const form = /** @type {HTMLFormElement} */ (preview.closest("form"));
const { previewUrl = "", failure = "" } = preview.dataset;
let timer = 0;
let newest = 0;

async function redraw() {
  const number = ++newest;
  const html = await fetch(previewUrl, { method: "POST", body: new FormData(form) })
    .then((reply) => (reply.ok && !reply.redirected ? reply.text() : null))
    .catch(() => null);
  if (number !== newest) return;
  if (html === null) preview.textContent = failure;
  else preview.innerHTML = html;
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(redraw, TYPING_PAUSE_MS);
});
redraw();

export {};
