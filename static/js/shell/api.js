import { gettext } from "./i18n.js";

/** @typedef {{ userId: string, name: string, isGuest: boolean }} Person */

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached.
   * @param {string} code
   * @param {string} message Ready to show.
   * @param {Record<string, any>} [fields]
   * @param {number} [retryAfterMs] The server's Retry-After.
   */
  constructor(status, code, message, fields = {}, retryAfterMs = 0) {
    super(message);
    this.status = status;
    this.code = code;
    this.fields = fields;
    this.retryAfterMs = retryAfterMs;
  }
}

/** @param {Headers} headers Retry-After is seconds, or a date by the server's own clock. */
function retryAfterMs(headers) {
  const value = headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(value)
    ? Number(value) * 1000
    : Date.parse(value) - Date.parse(headers.get("Date") ?? "");
  return Math.max(ms || 0, 0);
}

const csrfCookie = () => globalThis.document?.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

/** Cached pages carry no token, so the first write may have to ask for one. */
export async function csrfToken() {
  if (!csrfCookie()) await request("GET", "/api/me");
  return csrfCookie() ?? "";
}

/**
 * Resolves to the reply's JSON (null for 204). Rejects with an ApiError, or with the signal's reason.
 * @param {string} method
 * @param {string} path
 * @param {{ body?: unknown, headers?: Record<string, string>, signal?: AbortSignal, keepalive?: boolean }} [options]
 *   A FormData body is sent as multipart, any other as JSON.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, headers, signal, keepalive } = {}) {
  const sent = new Headers({ Accept: "application/json", ...headers });
  // Do not await if the cookie exists: a closing page may run no code after an await.
  if (method !== "GET") sent.set("X-CSRFToken", csrfCookie() ?? (await csrfToken()));
  const isJson = body !== undefined && !(body instanceof FormData);
  if (isJson) sent.set("Content-Type", "application/json");
  const payload = isJson ? JSON.stringify(body) : /** @type {FormData | undefined} */ (body);

  let response;
  let text;
  try {
    response = await fetch(path, { method, headers: sent, body: payload, signal, keepalive });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(0, "offline", gettext("No connection. Check your network and try again."));
  }

  let reply;
  try {
    reply = JSON.parse(text || "null");
    if (response.ok) return reply;
  } catch {
    // A proxy's error page is not JSON: it gets the general message below.
  }
  const {
    code = "server_error",
    message = gettext("The server had a problem. Try again in a moment."),
    fields,
  } = reply?.error ?? {};
  const status = response.ok ? 502 : response.status;
  throw new ApiError(status, code, message, fields ?? {}, retryAfterMs(response.headers));
}

/** @type {Promise<Person> | null} */
let pendingPlayer = null;

/** The current player; a visitor becomes a guest. Overlapping calls make one guest. */
export function ensurePlayer() {
  pendingPlayer ??= request("POST", "/api/auth/guest-session")
    .then((reply) => /** @type {Person} */ (reply.user))
    .finally(() => {
      pendingPlayer = null;
    });
  return pendingPlayer;
}
