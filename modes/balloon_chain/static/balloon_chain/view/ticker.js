/** Runs fixed steps from animation frames, and asks for no frame while nothing moves. */
import { TUNING } from "../rules/tuning.js";

const STEP_MS = 1000 / TUNING.stepsPerSecond;
/** After a stall or a hidden tab the game carries on where it was. */
const LONGEST_FRAME_MS = 100;

/**
 * @param {object} work
 * @param {() => void} work.step
 * @param {(ahead: number) => void} work.draw Given the seconds that have passed since the last step.
 * @param {() => boolean} work.isIdle
 * @param {AbortSignal} signal
 * @returns {() => void} Starts the frames again.
 */
export function createTicker({ step, draw, isIdle }, signal) {
  let frame = 0;
  let owedMs = 0;
  /** @type {number | null} */
  let lastMs = null;

  /** @param {number} nowMs */
  function tick(nowMs) {
    owedMs += Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS);
    for (; owedMs >= STEP_MS; owedMs -= STEP_MS) step();
    const idle = isIdle();
    draw(idle ? 0 : owedMs / 1000);
    lastMs = idle ? null : nowMs;
    frame = idle || signal.aborted ? 0 : requestAnimationFrame(tick);
  }

  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  return () => {
    if (!frame && !signal.aborted) frame = requestAnimationFrame(tick);
  };
}
