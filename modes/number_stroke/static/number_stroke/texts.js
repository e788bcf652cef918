/** What Number Stroke tells the player. */
import { format, gettext } from "#js/shell/i18n.js";

export function packs() {
  return [
    {
      id: "tutorial",
      title: gettext("First steps"),
      blurb: gettext("Small boards, one idea each."),
    },
    {
      id: "advanced",
      title: gettext("Long strokes"),
      blurb: gettext("Big boards with few numbers."),
    },
    {
      id: "parity",
      title: gettext("Open ends"),
      blurb: gettext("The path goes on past the last number."),
    },
  ];
}

/** @param {import("./rules.js").Level} level */
export function tipFor({ id, openEnd }) {
  /** @type {Record<string, string>} */
  const ideas = {
    "tutorial-01": gettext("Drag from 1 through the numbers in order, and fill every cell."),
    "tutorial-02": gettext("The short way leaves cells empty. Drag backwards to change your mind."),
    "tutorial-03": gettext("The nearest number is not always the next one."),
    "tutorial-04": gettext("The path cannot cross a hole. Go round it."),
    "tutorial-05": gettext("A corner has only two neighbours, so the path must use both."),
    "tutorial-06": gettext("The last number comes last, however close it is."),
    "tutorial-07": gettext("Flick along a row, or tap its far end, to fill it in one go."),
    "tutorial-08": gettext("A narrow passage has one way in and one way out."),
    "tutorial-09": gettext("Never cut the empty cells into two islands."),
    "tutorial-10": gettext("When the start is unclear, think backwards from the last number."),
  };
  const goal = openEnd
    ? gettext("Pass the numbers in order, then keep going until every cell is filled.")
    : gettext("Pass the numbers in order and fill every cell.");
  return ideas[id] ?? goal;
}

/** @param {string} refusal @param {number} due The number that the path needs next. */
export function explain(refusal, due) {
  switch (refusal) {
    case "order":
      return format(gettext("Not yet: %(number)s comes first."), { number: due });
    case "hole":
      return gettext("There is no cell that way.");
    case "visited":
      return gettext("The path cannot cross itself.");
    case "ended":
      return gettext("The path must end on the last number.");
    default:
      return gettext("Carry on from the end of the path.");
  }
}
