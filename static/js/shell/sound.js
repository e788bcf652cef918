import { getSettings } from "./settings.js";

/** @typedef {import("./effects.js").SoundName} SoundName */

/** @type {AudioContext | undefined} */
let context;
/** @type {typeof import("./effects.js") | undefined} */
let effects;

// Browsers allow audio only after a gesture, so neither the context nor the effects load before one.
function wake() {
  if (!getSettings().sound || !globalThis.AudioContext) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  if (!effects) {
    import("./effects.js").then(
      (module) => {
        effects = module;
      },
      () => {},
    );
  }
}

for (const type of ["pointerdown", "pointerup", "keydown", "change"]) {
  globalThis.addEventListener?.(type, wake, { capture: true, passive: true });
}

/**
 * Silent before the first gesture and when sound is off.
 * @param {SoundName} name
 * @param {{ size?: number }} [options] Pieces in the merge, or the step along a path or chain.
 */
export function playSound(name, { size = 1 } = {}) {
  if (context && getSettings().sound) effects?.playEffect(context, name, size);
}
