import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "#js/shell/api.js";
import { EFFECTS } from "#js/shell/effects.js";
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { fnv1a, mulberry32 } from "#js/shell/random.js";
import { formatCountdown, formatElapsed } from "#js/shell/time.js";

test("a countdown shows zero only when the time is out", () => {
  assert.deepEqual([300_000, 59_001, 1, 0, -5].map(formatCountdown), [
    "5:00",
    "1:00",
    "0:01",
    "0:00",
    "0:00",
  ]);
});

test("a result is cut to tenths", () => {
  assert.deepEqual([0, 59_999, 67_400].map(formatElapsed), ["0:00.0", "0:59.9", "1:07.4"]);
});

test("a text seeds the same draws as on the server", () => {
  const draw = mulberry32(fnv1a("拼图"));
  assert.deepEqual([draw(), draw(), draw()], [1488461425, 3533003430, 409278519]);
});

test("without a catalogue text is English, and a value is never read as a placeholder", () => {
  assert.equal(ngettext("move", "moves", 2), "moves");
  assert.equal(format(gettext("%(a)s, %(b)s"), { a: "%(b)s $&", b: 0 }), "%(b)s $&, 0");
});

test("a bigger merge has more notes", () => {
  const notes = [2, 4, 8, 16, 32].map((size) => EFFECTS.merge(size).length);
  assert.ok(notes.every((count, index) => index === 0 || count > notes[index - 1]));
});

test("every way that a request can fail becomes an error with a message", async (t) => {
  const refusal = { error: { code: "wrong_state", message: "No.", fields: {} } };
  for (const [answer, status, code] of [
    [() => Promise.reject(new TypeError()), 0, "offline"],
    [() => new Response("<html>", { status: 504 }), 504, "server_error"],
    [() => new Response("<html>a hotel's sign-in page"), 502, "server_error"],
    [() => Response.json(refusal, { status: 409 }), 409, "wrong_state"],
  ]) {
    t.mock.method(globalThis, "fetch", answer);
    await assert.rejects(request("GET", "/api/me"), { status, code, message: /\w/ });
  }
});

test("Retry-After is read as seconds, or as a date by the server's clock", async (t) => {
  for (const [value, retryAfterMs] of [
    ["7", 7000],
    ["Mon, 01 Jan 2001 00:00:30 GMT", 30_000],
    ["Sun, 31 Dec 2000 00:00:00 GMT", 0],
    ["soon", 0],
  ]) {
    const headers = { "Retry-After": value, Date: "Mon, 01 Jan 2001 00:00:00 GMT" };
    t.mock.method(globalThis, "fetch", () => new Response("", { status: 503, headers }));
    await assert.rejects(request("GET", "/api/me"), { retryAfterMs });
  }
});
