/** Tries a call again until the server answers. */

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 4000;
/** A level lasts minutes, so no Retry-After is obeyed for longer than this. */
const LONGEST_ASKED_WAIT_MS = 60_000;

/**
 * The HTTP status of a refusal, 0 if the server was not reached, undefined for any other error.
 * @param {unknown} error
 */
export const statusOf = (error) => /** @type {{status?: number}} */ (error)?.status;

/** @param {unknown} error Whether the same call may yet succeed. */
export function isTemporary(error) {
  const status = statusOf(error) ?? -1;
  return status === 0 || status === 429 || status >= 500;
}

/**
 * Waits longer after each failure. The wait ends early when the network returns.
 * @param {number} failures
 * @param {number} [longestMs]
 * @returns {Promise<void>}
 */
export function backOff(failures, longestMs = LONGEST_WAIT_MS) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      globalThis.removeEventListener?.("online", done);
      resolve();
    };
    const timer = setTimeout(done, Math.min(longestMs, FIRST_WAIT_MS * 2 ** failures));
    globalThis.addEventListener?.("online", done);
  });
}

/**
 * Waits as long as the server asked, or else backs off.
 * @param {unknown} error
 * @param {number} failures
 * @returns {Promise<void>}
 */
export function waitAfter(error, failures) {
  const askedMs = /** @type {{retryAfterMs?: number}} */ (error).retryAfterMs;
  if (!askedMs) return backOff(failures);
  return new Promise((resolve) => setTimeout(resolve, Math.min(askedMs, LONGEST_ASKED_WAIT_MS)));
}

/**
 * @template T
 * @param {() => Promise<T>} call
 * @param {(error: unknown) => void} [onFailure] Told of each failure that will be retried.
 * @returns {Promise<T>} Rejects only with a refusal.
 */
export async function untilAnswered(call, onFailure) {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      if (!isTemporary(error)) throw error;
      onFailure?.(error);
      await waitAfter(error, failures);
    }
  }
}
