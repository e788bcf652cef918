/**
 * Moves an element by seeking two paused animations, one for each axis. Writing `style.transform`
 * instead makes Chromium resolve the element's style and sort the whole page into layers again.
 */

/** A millisecond of each animation is a pixel, and its middle is the element's own place. */
const REACH_PX = 2 ** 14;

export class Slider {
  #axes;

  /** @param {Element} element */
  constructor(element) {
    this.#axes = ["X", "Y"].map((axis) => {
      const transform = [-REACH_PX, REACH_PX].map((px) => `translate${axis}(${px}px)`);
      const animation = element.animate(
        { transform },
        { duration: 2 * REACH_PX, composite: "add" },
      );
      animation.pause();
      animation.currentTime = REACH_PX;
      return animation;
    });
  }

  /** @param {number} x @param {number} y In CSS pixels from the element's own place. */
  moveTo(x, y) {
    this.#axes[0].currentTime = REACH_PX + x;
    this.#axes[1].currentTime = REACH_PX + y;
  }

  /** Ends both animations, so that the element's own transform applies again. */
  release() {
    for (const animation of this.#axes) animation.cancel();
  }
}
