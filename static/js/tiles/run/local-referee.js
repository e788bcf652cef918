/** Referees a run wholly in the browser: a playtest, Relaxed play, or practice on given tiles. */
import { gettext } from "#js/shell/i18n.js";
import { freeze, read, setPaused, startClock } from "../rules/clock.js";
import { shuffle } from "../rules/shuffle.js";
import { readStored, writeStored } from "./storage.js";

/**
 * @import {TimedMove} from "../rules/board.js"
 * @import {CurrentLevel, LeaderboardEntry, Referee, SheetOfGrid, Snapshot} from "./types.js"
 *
 * @typedef {object} LevelFacts The server supplies the grid and limit; no script has the ladder.
 * @property {string} levelId
 * @property {number} levelIndex
 * @property {string} title
 * @property {string} altText
 * @property {string} credit
 * @property {string} [coverUrl]
 * @property {number} gridSize
 * @property {number | null} timeLimitMs
 * @property {number[]} [initialTiles] Deal these, not a new shuffle.
 * @typedef {LevelFacts & SheetOfGrid} LocalLevel
 *
 * @typedef {object} LocalPlan
 * @property {"playtest" | "relaxed" | "practice"} kind
 * @property {string} workId
 * @property {string} workTitle
 * @property {LocalLevel[]} levels
 * @property {string} [levelId] Where to begin; by default the first.
 * @property {boolean} [singleLevel]
 * @property {string} [rivalId] The attempt that a race is against. A race keeps no bests.
 */

const KEPT_SCORES = 20;
const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @implements {Referee} */
export class LocalReferee {
  clientId = "local";
  #plan;
  #clock = startClock(0, 0);
  /** @type {Snapshot} */
  #run;

  /** @param {LocalPlan} plan */
  constructor(plan) {
    this.kind = plan.kind;
    this.#plan = plan;
    const level = plan.levels.find(({ levelId }) => levelId === plan.levelId) ?? plan.levels[0];
    this.#run = this.#resume(level) ?? this.#deal(level);
  }

  async open() {
    return this.#publish();
  }

  async fetch() {
    return this.#publish();
  }

  /** Nothing but this page changes a local run. */
  watch() {}

  /** @type {Referee["setPaused"]} */
  async setPaused(_run, paused) {
    this.#clock = setPaused(this.#clock, paused, performance.now());
    return this.#publish(paused ? {} : { previewOpen: false });
  }

  /** The moves are in the browser's storage already; this keeps the clock beside them. */
  async saveMoves() {
    this.#publish();
  }

  async balance() {
    return null;
  }

  /** @type {Referee["buy"]} */
  async buy(_run, kind) {
    const { status, propsUsed } = this.#publish().currentLevel;
    if (status !== "playing") return { run: this.#run };
    const previewOpen = kind === "preview";
    this.#clock = setPaused(this.#clock, previewOpen, performance.now());
    if (kind === "freezeTime") this.#clock = freeze(this.#clock, performance.now());
    return { run: this.#publish({ propsUsed: [...propsUsed, kind], previewOpen }) };
  }

  /** @type {Referee["clear"]} */
  async clear(_run, moves) {
    const elapsedMs = this.#run.currentLevel.timeLimitMs === null ? null : moves.at(-1)?.atMs;
    this.#clock = setPaused(this.#clock, true, performance.now());
    if (!this.#plan.rivalId) {
      this.#run = { ...this.#run, leaderboard: this.#rank(moves.length, elapsedMs ?? null) };
    }
    return this.#publish({ status: "cleared", moves, elapsedMs });
  }

  async nextLevel() {
    const level = this.#plan.levels[this.#position + 1];
    this.#run = this.#resume(level) ?? this.#deal(level);
    return this.#publish();
  }

  async restart() {
    this.#run = this.#deal(this.#plan.levels[this.#position]);
    return this.#publish();
  }

  get #position() {
    return this.#plan.levels.findIndex(({ levelId }) => levelId === this.#run.currentLevel.levelId);
  }

  /** @param {SheetOfGrid} level A sheet stands for one picture at one grid. */
  #runId({ sheetUrl }) {
    if (this.#plan.rivalId) return `race.${this.#plan.rivalId}`;
    return `${this.kind}.${sheetUrl.split("?")[0]}`;
  }

  /** @param {LocalLevel} level @returns {Snapshot | null} */
  #resume(level) {
    const run = readStored(`local.${this.#runId(level)}`);
    const saved = run?.currentLevel;
    const sameDeal = !level.initialTiles || `${level.initialTiles}` === `${saved?.initialTiles}`;
    if (saved?.status !== "playing" || saved.levelId !== level.levelId || !sameDeal) return null;
    const fresh = this.#deal(level);
    const { attemptId, initialTiles, propsUsed, previewOpen, remainingMs, freezeLeftMs } = saved;
    this.#clock = { atMs: performance.now(), remainingMs, freezeLeftMs, paused: true };
    const kept = { attemptId, initialTiles, propsUsed, previewOpen };
    return { ...fresh, currentLevel: { ...fresh.currentLevel, ...kept } };
  }

  /** @param {LocalLevel} level @returns {Snapshot} */
  #deal(level) {
    const { workId, workTitle, levels, singleLevel = false } = this.#plan;
    const next = levels[levels.indexOf(level) + 1];
    // Paused, so that loading the tiles costs no time; the page resumes it.
    this.#clock = { ...startClock(level.timeLimitMs ?? 0, performance.now()), paused: true };
    return {
      runId: this.#runId(level),
      version: 0,
      serverNowMs: 0,
      workId,
      workTitle,
      clientId: this.clientId,
      singleLevel,
      currentLevelIndex: level.levelIndex,
      currentLevel: {
        ...level,
        attemptId: String(randomSeed()),
        initialTiles: level.initialTiles ?? shuffle(level.gridSize, randomSeed()),
        status: "playing",
        failReason: null,
        held: false,
        moves: [],
        propsUsed: [],
        previewOpen: false,
        remainingMs: 0,
        freezeLeftMs: 0,
        pauseStartedAtMs: null,
        elapsedMs: null,
      },
      leaderboard: null,
      nextLevelMode: next ? "sameWork" : "none",
      nextLevelIndex: next?.levelIndex ?? null,
      nextLevelId: next?.levelId ?? null,
      nextSheetUrl: next?.sheetUrl ?? null,
      recommendedNextWorks: [],
    };
  }

  /**
   * Reads the clock, applies a change and stores the result for a reload.
   * @param {Partial<CurrentLevel>} [change]
   */
  #publish(change) {
    const { atMs, remainingMs, freezeLeftMs, paused } = read(this.#clock, performance.now());
    const pauseStartedAtMs = paused ? atMs : null;
    const level = { ...this.#run.currentLevel, remainingMs, freezeLeftMs, pauseStartedAtMs };
    Object.assign(level, change);
    if (level.status === "playing" && level.timeLimitMs !== null && remainingMs === 0) {
      Object.assign(level, { status: "failed", failReason: "timeout" });
    }
    this.#run = { ...this.#run, version: this.#run.version + 1, currentLevel: level };
    writeStored(`local.${this.#run.runId}`, level.status === "playing" ? this.#run : null);
    return this.#run;
  }

  /** @param {number} moveCount @param {number | null} elapsedMs */
  #rank(moveCount, elapsedMs) {
    const { attemptId, propsUsed } = this.#run.currentLevel;
    const key = `scores.${this.#run.runId}`;
    const stored = readStored(key);
    const mine = { attemptId, elapsedMs, moveCount, assisted: propsUsed.length > 0 };
    /** @type {(typeof mine)[]} */
    const scores = [...(Array.isArray(stored) ? stored : []), mine];
    scores.sort((a, b) => (a.elapsedMs ?? 0) - (b.elapsedMs ?? 0) || a.moveCount - b.moveCount);
    writeStored(key, scores.slice(0, KEPT_SCORES));
    /** @type {LeaderboardEntry[]} */
    const entries = scores.map((score, index) => ({
      ...score,
      rank: index + 1,
      player: { name: score === mine ? gettext("This time") : gettext("Earlier") },
    }));
    return { entries: entries.slice(0, KEPT_SCORES), me: entries[scores.indexOf(mine)] };
  }
}
