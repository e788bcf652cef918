/**
 * All that the shell offers a mode.
 * @typedef {object} ModeContext
 * @property {() => any} load The latest merged save, or null.
 * @property {(data: any) => void} save Merges plain JSON into the save, stores it and syncs it.
 * @property {typeof import("../sound.js").playSound} playSound
 * @property {typeof import("../vibration.js").vibrate} vibrate
 * @property {() => void} goHome
 */

/**
 * How a mode's saves are read and merged.
 * @typedef {object} SaveFormat
 * @property {string} id
 * @property {number} saveVersion
 * @property {(data: any) => boolean} isSave
 * @property {(fresher: any, older: any) => any} mergeSaves
 * @property {(data: any, fromVersion: number) => any} [upgradeSave]
 */

/**
 * What a mode's `mode.js` exports.
 * @typedef {SaveFormat & {
 *   title: string,
 *   mount: (root: HTMLElement, ctx: ModeContext) => void | Promise<void>,
 *   unmount: () => void,
 * }} Mode
 */

export {};
