/** The buttons around the table, and the options that they set. */
import { format, gettext, ngettext } from "#js/shell/i18n.js";
import { part, setText } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";
import { Arranger } from "./arranging.js";
import { openLid } from "./lid.js";
import { readPreferences, savePreferences } from "./preferences.js";
import { openTrays } from "./tray-dialog.js";

/** @import {Move, Tray} from "../types.js" */
/** @import {TableView} from "../view/view.js" */

export class Tools {
  mayTidy = true;
  /** @type {(() => unknown) | null} Set if this player can share the table. */
  invite = null;
  /** @type {(() => void) | null} */
  #closeLid = null;
  /** Fetched now, so that it also opens offline, but without delaying the table. */
  #menu = import("./menu.js");

  /**
   * @param {TableView} view
   * @param {(moves: Move[]) => void} make
   * @param {(id: string, tray: Tray | null) => void} setTray
   */
  constructor(view, make, setTray) {
    this.view = view;
    this.arranger = new Arranger(view, make, setTray);
    const saved = readPreferences();
    this.options = {
      strip: saved.strip ?? matchMedia("(max-width: 700px), (max-height: 500px)").matches,
      faintPicture: saved.faintPicture ?? false,
      surface:
        saved.surface ?? (document.documentElement.dataset.theme === "light" ? "linen" : "slate"),
    };
    this.showOptions();
    part("edges").onclick = () => this.#toggleEdges();
    part("lid").onclick = () => this.showLid(!this.#closeLid);
    part("fit").onclick = () => view.fitAll();
    part("menu").onclick = async () => (await this.#menu).openMenu(this);
    part("gather").onclick = () => this.arranger.gatherSelected();
    part("to-tray").onclick = () => openTrays(this.arranger, true);
    part("deselect").onclick = () => {
      view.clearSelection();
      view.focus();
    };
  }

  /** @param {Partial<Tools["options"]>} changes */
  setOptions(changes) {
    Object.assign(this.options, changes);
    savePreferences(changes);
    this.showOptions();
    if ("strip" in changes) this.view.fitAll();
  }

  showOptions() {
    const { strip, surface, faintPicture } = this.options;
    this.view.update({ strip, surface, originalShown: faintPicture });
  }

  showSelection() {
    const count = this.view.selectedGroups.length;
    const text = ngettext("%(count)s selected", "%(count)s selected", count);
    part("selection").hidden = !this.view.selecting;
    setText(
      part("selected"),
      count ? format(text, { count }) : gettext("Tap pieces, or drag a box."),
    );
    part("gather").hidden = part("to-tray").hidden = !count || !this.mayTidy;
  }

  /** @param {boolean} shown */
  showLid(shown) {
    this.#closeLid?.();
    const close = () => {
      this.showLid(false);
      part("lid").focus();
    };
    this.#closeLid = shown ? openLid(part("stage"), this.view.table, close) : null;
    part("lid").setAttribute("aria-pressed", `${shown}`);
  }

  #toggleEdges() {
    const edgesOnly = part("edges").getAttribute("aria-pressed") !== "true";
    part("edges").setAttribute("aria-pressed", `${edgesOnly}`);
    this.view.update({ edgesOnly });
    if (edgesOnly) toast(gettext("Only edge pieces are shown."));
  }
}
