/** @param {number} seconds */
const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * "4:59". Rounds up, so that 0:00 shows only when the time is out.
 * @param {number} ms
 */
export const formatCountdown = (ms) => minutesAndSeconds(Math.ceil(Math.max(0, ms) / 1000));

/**
 * "1:07.4", for results.
 * @param {number} ms
 */
export function formatElapsed(ms) {
  const tenths = Math.floor(Math.max(0, ms) / 100);
  return `${minutesAndSeconds(Math.floor(tenths / 10))}.${tenths % 10}`;
}
