/** The embed's own buttons, and the wheel, which it shares with the page around it. */
import { part } from "#js/shell/parts.js";
import { getSettings, updateSettings } from "#js/shell/settings.js";

/** @param {boolean} isShown */
export function showOriginal(isShown) {
  part("original").ariaPressed = `${isShown}`;
  part("picture").hidden = !isShown;
  part("stage").inert = isShown;
}

export function connectFrame() {
  part("original").onclick = () => showOriginal(part("original").ariaPressed !== "true");
  part("picture").onclick = () => showOriginal(false);

  const sound = part("sound");
  sound.ariaPressed = `${getSettings().sound}`;
  sound.onclick = () => {
    updateSettings({ sound: !getSettings().sound });
    sound.ariaPressed = `${getSettings().sound}`;
  };

  part("full-screen").hidden = !document.fullscreenEnabled;
  part("full-screen").onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();

  // Until the player has pressed the puzzle, the wheel scrolls the page around it.
  part("middle").addEventListener("pointerdown", () => window.focus(), true);
  addEventListener("wheel", (event) => document.hasFocus() || event.stopPropagation(), true);
}
