/** Numbers, durations and dates in the page's language. */

const language = globalThis.document?.documentElement.lang || "en";
const plain = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
const compact = new Intl.NumberFormat(language, {
  notation: "compact",
  maximumSignificantDigits: 3,
});
const scientific = new Intl.NumberFormat(language, { notation: "scientific" });

/** @param {number} value To two decimals. */
export const decimal = (value) => plain.format(value);

/** @param {number} value Rounded down, so that what looks affordable is. */
export function whole(value) {
  if (value < 10_000) return plain.format(Math.floor(value));
  const step = 10 ** (Math.floor(Math.log10(value)) - 2);
  return (value < 1e15 ? compact : scientific).format(Math.floor(value / step) * step);
}

/** @param {number} value Small gains keep one decimal. */
export const gain = (value) =>
  value < 10 ? decimal(Math.round(value * 10) / 10) : whole(value + 0.5);

/** @param {number} share Rounded down. It keeps one decimal under 10%, and two under 1%. */
export function percent(share) {
  const steps = share < 0.01 ? 100 : 10;
  const value = Math.floor(share * 100 * steps + 1e-6) / steps;
  return `${value < 10 ? decimal(value) : whole(value)}%`;
}

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const unitFormats = UNITS.map(
  ([unit]) => new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "narrow" }),
);

/** @param {number} ms In its two largest units. */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const first = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  const size = UNITS[first][1];
  const rest = size > 1 ? Math.floor((seconds % size) / UNITS[first + 1][1]) : 0;
  const head = unitFormats[first].format(Math.floor(seconds / size));
  return rest ? `${head} ${unitFormats[first + 1].format(rest)}` : head;
}

/** @param {number} ms "14:28:05" */
export const longCountdown = (ms) => new Date(ms).toISOString().slice(11, 19);

/** A formatter is slow to build, so each waits for its first date. @param {Intl.DateTimeFormatOptions} options */
function dates(options) {
  /** @type {Intl.DateTimeFormat | undefined} */
  let formatter;
  return (/** @type {number} */ ms) => {
    formatter ??= new Intl.DateTimeFormat(language, options);
    return formatter.format(ms);
  };
}

export const localDate = dates({ dateStyle: "medium" });
export const utcDate = dates({ dateStyle: "medium", timeZone: "UTC" });
export const utcWeekday = dates({ weekday: "narrow", timeZone: "UTC" });
