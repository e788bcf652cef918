/**
 * The countdown. A clock is one reading and the moment it was taken; callers pass monotonic
 * times, so the device's date plays no part.
 *
 * @typedef {{atMs: number, remainingMs: number, freezeLeftMs: number, paused: boolean}} Clock
 */

export const FREEZE_MS = 10_000;

/** @type {(timeLimitMs: number, nowMs: number) => Clock} */
export const startClock = (timeLimitMs, nowMs) => ({
  atMs: nowMs,
  remainingMs: timeLimitMs,
  freezeLeftMs: 0,
  paused: false,
});

/** @type {(clock: Clock, nowMs: number) => Clock} */
export function read(clock, nowMs) {
  const passed = clock.paused ? 0 : nowMs - clock.atMs;
  return {
    atMs: nowMs,
    remainingMs: Math.max(0, clock.remainingMs - Math.max(0, passed - clock.freezeLeftMs)),
    freezeLeftMs: Math.max(0, clock.freezeLeftMs - passed),
    paused: clock.paused,
  };
}

/** @type {(clock: Clock, paused: boolean, nowMs: number) => Clock} */
export const setPaused = (clock, paused, nowMs) => ({ ...read(clock, nowMs), paused });

/** @type {(clock: Clock, nowMs: number) => Clock} */
export function freeze(clock, nowMs) {
  const now = read(clock, nowMs);
  return now.remainingMs > 0 ? { ...now, freezeLeftMs: now.freezeLeftMs + FREEZE_MS } : now;
}
