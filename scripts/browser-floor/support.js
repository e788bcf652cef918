/** Which features the oldest supported browsers lack, by MDN's compatibility data. */
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** docs/operating.md and the notice in base.html state the same versions. */
export const FLOOR = { safari: "16.4", safari_ios: "16.4", chrome: "111", firefox: "121" };

/** @param {string} version @param {string} floor */
const isUpTo = (version, floor) =>
  /^≤?\d/.test(version) &&
  version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;

/** @param {string} feature A path in MDN's data, such as "api.URLSearchParams.size". */
export function compatOf(feature) {
  return feature.split(".").reduce((node, key) => node?.[key], data)?.__compat;
}

/**
 * The browsers that lack a feature. None, if MDN does not know it.
 * @param {string} feature
 */
export function browsersWithout(feature) {
  const support = compatOf(feature)?.support;
  if (!support) return [];
  return Object.entries(FLOOR)
    .filter(([browser, floor]) => {
      const ranges = [support[browser] ?? []].flat();
      return !ranges.some(
        ({ version_added: added, version_removed: removed, prefix, flags, alternative_name }) =>
          isUpTo(String(added), floor) &&
          !(removed && isUpTo(String(removed), floor)) &&
          !(prefix || flags || alternative_name),
      );
    })
    .map(([browser, floor]) => `${browser} ${floor}`);
}
