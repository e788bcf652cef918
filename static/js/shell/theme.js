// A classic, blocking script: the theme must be on <html> before the first paint.
{
  const light = matchMedia("(prefers-color-scheme: light)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  const colourToolbar = () => {
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--bg");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  };

  /** @param {Event} [event] */
  const apply = (event) => {
    let chosen = event instanceof CustomEvent ? event.detail : null;
    try {
      chosen ??= JSON.parse(localStorage.getItem("tilelight:settings") ?? "null");
    } catch {
      // Blocked or damaged storage leaves the system's choices.
    }
    const { theme, motion } = chosen ?? {};
    const { dataset } = document.documentElement;
    dataset.theme = theme === "light" || (theme !== "dark" && light.matches) ? "light" : "dark";
    dataset.motion =
      motion === "reduce" || (motion !== "full" && still.matches) ? "reduce" : "full";
    colourToolbar();
  };

  apply();
  // The tokens load after this script.
  addEventListener("DOMContentLoaded", colourToolbar);
  light.addEventListener("change", apply);
  still.addEventListener("change", apply);
  addEventListener("tilelight:settings", apply);
}
