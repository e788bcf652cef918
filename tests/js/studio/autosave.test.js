import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { autosave, hasUnsavedFields, saveFields } from "#js/studio/autosave.js";

test("an edit undone on a slow connection is not left on the server", async () => {
  globalThis.document = { getElementById: () => null, querySelector: () => ({}) };
  const input = Object.assign(new EventTarget(), { value: "", setAttribute() {} });
  const replies = [];
  let stored = "";
  autosave(input, async (value) => {
    await new Promise((resolve) => replies.push(resolve));
    stored = value;
  });
  const type = (value) => {
    input.value = value;
    input.dispatchEvent(new Event("input"));
  };
  const answer = async () => {
    for (const reply of replies.splice(0)) reply();
    await settle();
  };

  for (const value of ["Harbour", "Harbour by mistake"]) {
    type(value);
    saveFields();
  }
  type("Harbour");
  await answer();
  saveFields();
  await answer();
  assert.deepEqual([stored, hasUnsavedFields()], ["Harbour", false]);
});
