/** A table's trays: the server's list, with this page's unsent changes applied. */
import { request } from "#js/shell/api.js";
import { untilAnswered } from "#js/shell/retry.js";
import { toast } from "#js/shell/toast.js";
import { storeTrays } from "./outbox.js";

/** @import {Tray} from "../types.js" */

/** @param {Iterable<[string, Tray | null]>} changes By id. Null removes the tray. */
const asBody = (changes) => ({
  put: [...changes].flatMap(([, tray]) => tray ?? []),
  remove: [...changes].flatMap(([id, tray]) => (tray ? [] : id)),
});

export class Trays {
  /** @type {Map<string, Tray | null>} */
  #unsent = new Map();
  #isSending = false;
  #confirmed;
  #tableId;
  #show;

  /** @param {string} tableId @param {Tray[]} trays @param {(trays: Tray[]) => void} show */
  constructor(tableId, trays, show) {
    this.#tableId = tableId;
    this.#confirmed = trays;
    this.#show = show;
  }

  /** @param {Tray[]} trays The server's list. */
  receive(trays) {
    this.#confirmed = trays;
    /** @type {Map<string, Tray | null>} */
    const shown = new Map(trays.map((tray) => [tray.id, tray]));
    this.#show(asBody(new Map([...shown, ...this.#unsent])).put);
  }

  /** @type {(id: string, tray: Tray | null) => Promise<void>} */
  async change(id, tray) {
    this.#unsent.set(id, tray);
    storeTrays(this.#tableId, asBody(this.#unsent));
    this.receive(this.#confirmed);
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#unsent.size) await this.#send(new Map(this.#unsent));
    this.#isSending = false;
  }

  /** @param {Map<string, Tray | null>} changes */
  async #send(changes) {
    const [url, body] = [`/api/tables/${this.#tableId}/trays`, asBody(changes)];
    const reply = await untilAnswered(() => request("PATCH", url, { body })).catch((error) => {
      toast(error.message, { kind: "error" });
    });
    for (const [id, tray] of changes) if (this.#unsent.get(id) === tray) this.#unsent.delete(id);
    storeTrays(this.#tableId, this.#unsent.size ? asBody(this.#unsent) : null);
    this.receive(reply?.trays ?? this.#confirmed);
  }
}
