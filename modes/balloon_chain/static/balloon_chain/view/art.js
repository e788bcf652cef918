/** Draws a balloon, and example chains of small balloons. */
import { h, icon } from "#js/shell/dom.js";
import { outcomeOf, RAINBOW } from "../rules/chains.js";

/** @param {number} number */
export function balloonFace(number) {
  const face = number === RAINBOW ? icon("star-filled") : number;
  return h("span", { class: "bc-skin", "data-number": number }, face);
}

/** @param {number | null} becomes A number, or null for a chain that flies away. */
export function outcomeSign(becomes) {
  return becomes === null ? icon("sparkles") : balloonFace(becomes);
}

/** A chain and what it becomes. The words beside it say the same. @param {number[]} numbers */
export function recipe(numbers) {
  return h(
    "span",
    { class: "bc-recipe", "aria-hidden": true },
    numbers.map(balloonFace),
    icon("forward"),
    outcomeSign(outcomeOf(numbers)?.becomes ?? null),
  );
}
