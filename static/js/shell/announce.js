import { h } from "./dom.js";

/**
 * Says something to screen readers only.
 * @param {string} text
 * @param {{ urgent?: boolean }} [options] An urgent message interrupts.
 */
export function announce(text, { urgent = false } = {}) {
  // Screen readers ignore the page behind a modal dialog, so it needs its own region.
  const host = [...document.querySelectorAll("dialog:modal")].pop() ?? document.body;
  const tone = urgent ? "assertive" : "polite";
  const region =
    host.querySelector(`:scope > [data-announcer="${tone}"]`) ??
    host.appendChild(
      h("div", { class: "visually-hidden", "aria-live": tone, "data-announcer": tone }),
    );
  // A new node is read even when its words repeat; the last few stay so that none is cut short.
  region.append(h("p", null, text));
  if (region.children.length > 3) region.firstElementChild?.remove();
}
