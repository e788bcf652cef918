/** One mode's save in this browser. A save that it cannot read is kept, never deleted. */

/** @typedef {import("./contract.js").SaveFormat} SaveFormat */
/** @typedef {"damaged" | "newer" | "oversized" | "unstored"} Problem */
/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */

export class Bucket {
  #format;
  #store;
  #report;
  /**
   * The progress that the browser refused to store, which then lasts as long as the page.
   * @type {unknown}
   */
  #unstored = null;
  /** How many saves from elsewhere have added something. */
  #arrivals = 0;

  /**
   * @param {SaveFormat} format
   * @param {() => Store} store A function, because reading `localStorage` throws if it is blocked.
   * @param {(problem: Problem) => void} report
   */
  constructor(format, store, report) {
    this.#format = format;
    this.#store = store;
    this.#report = report;
    this.name = `mode:${format.id}`;
    this.version = format.saveVersion;
  }

  /** The account whose progress this is; null for a visitor's or a guest's. */
  get owner() {
    return this.#get(":owner");
  }

  /** The save as it is stored, or null. */
  get text() {
    return this.#get("");
  }

  get isReadable() {
    return this.text === null || !this.#parse(this.text).problem;
  }

  /**
   * Notes the `text` that the account has, so that other pages can tell whether to sync.
   * @param {string | null} text
   */
  markSynced(text) {
    this.#set(":synced", text);
  }

  /** @returns {any} */
  load() {
    const text = this.#get("");
    return this.merge(structuredClone(this.#unstored), text === null ? null : this.read(text));
  }

  /** @param {unknown} data */
  save(data) {
    const copy = this.read(JSON.stringify({ version: this.version, data }));
    this.#write(this.merge(copy, this.load()));
  }

  /**
   * Merges in a save from elsewhere. This device's counts as the fresher one.
   * @param {unknown} data
   */
  mergeIn(data) {
    const held = this.load();
    const merged = this.merge(held, data);
    if (JSON.stringify(merged) !== JSON.stringify(this.merge(held, held))) this.#arrivals++;
    this.#write(merged);
  }

  /**
   * The bucket as one mount of the mode uses it. A mounted mode remembers what it loaded, so once
   * the bucket has another owner its saves are ignored: they hold the previous player's progress.
   */
  lease() {
    let { owner } = this;
    const arrivals = this.#arrivals;
    const isRevoked = () => {
      // A visitor's or a guest's progress follows them into their account.
      owner ??= this.owner;
      return owner !== this.owner;
    };
    return {
      isRevoked,
      /** Whether progress has come from elsewhere since the lease began. */
      isBehind: () => arrivals !== this.#arrivals,
      /** @param {unknown} data */
      save: (data) => {
        if (!isRevoked()) this.save(data);
      },
    };
  }

  /**
   * @param {unknown} fresher
   * @param {unknown} older
   */
  merge(fresher, older) {
    if (fresher === null || older === null) return fresher ?? older;
    return this.#format.mergeSaves(fresher, older);
  }

  /**
   * The data in a `{version, data}` text. One that this version cannot read is kept aside.
   * @param {string} text
   * @returns {unknown} null if it is unreadable.
   */
  read(text) {
    const { data, problem } = this.#parse(text);
    if (problem) {
      const kept = this.#kept();
      const isNew = !kept.includes(text);
      if (isNew) this.#set(":kept", JSON.stringify([...kept, text]));
      // Warn about a damaged save only once. Warn about a newer one each time: a reload fixes it.
      if (isNew || problem === "newer") this.#report(problem);
    }
    return data;
  }

  /** Merges in the saves kept aside that an update of the mode has made readable. */
  recover() {
    const kept = this.#kept();
    const left = kept.filter((text) => {
      const { data } = this.#parse(text);
      if (data !== null) this.mergeIn(data);
      return data === null || this.#unstored !== null;
    });
    if (left.length < kept.length) this.#set(":kept", JSON.stringify(left));
  }

  /**
   * On a shared browser, sets one account's progress aside so that the next does not get it.
   * @param {{ userId: string, isGuest: boolean } | null} player null for a visitor.
   * @returns {boolean} Whether the bucket is now this player's.
   */
  setOwner(player) {
    const [previous, next] = [this.owner, player && !player.isGuest ? player.userId : null];
    if (previous === next) return true;
    if (previous !== null) {
      if (!this.#set(`:of:${previous}`, this.#get(""))) return false;
      this.#set("", null);
      this.#unstored = null;
    }
    this.#set(":owner", next);
    this.markSynced(null);
    const parked = this.#get(`:of:${next}`);
    if (parked !== null) {
      this.mergeIn(this.read(parked));
      if (this.#unstored === null) this.#set(`:of:${next}`, null);
    }
    return true;
  }

  /**
   * @param {string} text
   * @returns {{ data: unknown, problem?: Problem }}
   */
  #parse(text) {
    const { isSave, upgradeSave } = this.#format;
    try {
      const { version, data } = JSON.parse(text);
      if (Number.isInteger(version) && version >= 1) {
        if (version > this.version) return { data: null, problem: "newer" };
        const current = version < this.version && upgradeSave ? upgradeSave(data, version) : data;
        if (current != null && isSave(current)) return { data: current };
      }
    } catch {
      // Not JSON, or a shape that makes the mode's own checks throw.
    }
    return { data: null, problem: "damaged" };
  }

  /** @param {unknown} data */
  #write(data) {
    if (data === null) return;
    const old = this.#get("");
    const mayReplace = old === null || !this.#parse(old).problem || this.#kept().includes(old);
    const stored = mayReplace && this.#set("", JSON.stringify({ version: this.version, data }));
    this.#unstored = stored ? null : data;
    if (!stored) this.#report("unstored");
  }

  /** @returns {string[]} */
  #kept() {
    const text = this.#get(":kept") ?? "[]";
    try {
      const kept = JSON.parse(text);
      return Array.isArray(kept) ? kept : [text];
    } catch {
      return [text];
    }
  }

  /** @param {string} suffix */
  #get(suffix) {
    try {
      return this.#store().getItem(this.name + suffix);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} suffix
   * @param {string | null} text null removes the entry.
   */
  #set(suffix, text) {
    try {
      if (text === null) this.#store().removeItem(this.name + suffix);
      else this.#store().setItem(this.name + suffix, text);
      return true;
    } catch {
      return false;
    }
  }
}
