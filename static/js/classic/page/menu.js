/** The sheet of tools and options, and the help. */
import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { format, gettext, ngettext, pgettext } from "#js/shell/i18n.js";
import { getSettings, openSettings, updateSettings } from "#js/shell/settings.js";
import { toast } from "#js/shell/toast.js";
import { SURFACES } from "./preferences.js";
import { openTrays } from "./tray-dialog.js";

/** @import {Tools} from "./tools.js" */

function openHelp() {
  const rows = [
    [
      gettext("Move a piece"),
      gettext(
        "Drag it. With keys: arrows or N choose, Space picks up and puts down, and C goes to the middle.",
      ),
    ],
    [
      gettext("Turn a piece"),
      gettext("Tap it, right-click it or press R, on a table with rotation."),
    ],
    [
      gettext("Look around"),
      gettext("Drag the table. Pinch, scroll or press + and − to zoom. 0 fits everything."),
    ],
    [
      gettext("Select several"),
      gettext("Long-press a piece or the table, hold Shift and drag, or press S."),
    ],
    [
      gettext("The strip"),
      gettext("Swipe it sideways, and pull a piece up. Drop one on it to put it back."),
    ],
  ];
  const dialog = openDialog({
    title: gettext("How to play"),
    body: h(
      "dl",
      { class: "table-help" },
      rows.flatMap(([term, text]) => [h("dt", null, term), h("dd", null, text)]),
    ),
    actions: [h("button", { class: "button", onclick: () => dialog.close() }, gettext("Close"))],
  });
}

/** @param {Tools} tools */
export function openMenu(tools) {
  const { arranger, view, options } = tools;
  /** @type {(name: string, label: string, act: () => unknown) => HTMLElement} */
  const action = (name, label, act) =>
    h(
      "button",
      {
        class: "button",
        onclick: () => {
          dialog.close();
          act();
        },
      },
      icon(name),
      label,
    );
  /** @type {(label: string, checked: boolean, set: (on: boolean) => void) => HTMLElement} */
  const toggle = (label, checked, set) => {
    const input = h("input", {
      type: "checkbox",
      class: "switch",
      role: "switch",
      checked,
      onchange: () => set(input.checked),
    });
    return h("label", { class: "row row--between table-option" }, label, input);
  };
  function spread() {
    const count = arranger.spreadHidden();
    const text = ngettext(
      "%(count)s hidden piece was laid out.",
      "%(count)s hidden pieces were laid out.",
      count,
    );
    toast(count ? format(text, { count }) : gettext("No piece lies hidden."));
  }
  const colours = {
    ink: pgettext("colour", "Ink"),
    felt: pgettext("colour", "Felt"),
    slate: pgettext("colour", "Slate"),
    linen: pgettext("colour", "Linen"),
  };
  const swatches = SURFACES.map((surface) =>
    h("input", {
      type: "radio",
      name: "surface",
      class: "table-swatch",
      "data-surface": surface,
      "aria-label": colours[surface],
      title: colours[surface],
      checked: surface === options.surface,
      onchange: () => tools.setOptions({ surface }),
    }),
  );
  const toggleFullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();

  const dialog = openDialog({
    title: gettext("Tools"),
    className: "dialog--sheet",
    body: [
      h(
        "div",
        { class: "table-actions" },
        ...(tools.mayTidy
          ? [
              action("classic:colours", gettext("Sort by colour"), () =>
                arranger.sortByColour(options.strip),
              ),
              action("classic:spread", gettext("Spread out"), spread),
              action("classic:select", gettext("Select several"), () => view.select([])),
              action("classic:tray", gettext("Trays"), () =>
                openTrays(arranger, view.selectedGroups.length > 0),
              ),
            ]
          : []),
        tools.invite && action("users", gettext("Play together"), tools.invite),
        document.fullscreenEnabled &&
          action("classic:full-screen", gettext("Full screen"), toggleFullScreen),
        action("help", gettext("How to play"), openHelp),
        action("settings", gettext("Settings"), openSettings),
        h("a", { class: "button", href: "/tables" }, icon("piece"), gettext("My puzzles")),
      ),
      toggle(gettext("Untouched pieces wait in a strip"), options.strip, (strip) =>
        tools.setOptions({ strip }),
      ),
      toggle(gettext("Faint picture in the frame"), options.faintPicture, (faintPicture) =>
        tools.setOptions({ faintPicture }),
      ),
      toggle(gettext("Show the time"), !getSettings().hideClock, (on) =>
        updateSettings({ hideClock: !on }),
      ),
      h(
        "div",
        {
          class: "row row--between table-option",
          role: "radiogroup",
          "aria-label": gettext("Table colour"),
        },
        gettext("Table colour"),
        h("div", { class: "row" }, swatches),
      ),
    ],
    actions: [h("button", { class: "button", onclick: () => dialog.close() }, gettext("Close"))],
  });
}
