/** Everything about one level: its look-alike check, its text fields and its actions. */

import { confirmDialog, openDialog } from "#js/shell/dialog.js";
import { h } from "#js/shell/dom.js";
import { gettext, pgettext } from "#js/shell/i18n.js";
import { part } from "#js/shell/parts.js";
import { toast } from "#js/shell/toast.js";
import { saveFields } from "./autosave.js";
import { pickFiles } from "./choose-files.js";
import { openCropDialog } from "./crop-dialog.js";
import { mayChangePicture } from "./leaderboard-warning.js";
import { textFields } from "./level-texts.js";
import { button, levelName, notice } from "./parts.js";
import { playabilityCheck } from "./playability.js";
import { showError } from "./store.js";
import { uploadPicture } from "./upload.js";

/** @typedef {import("./store.js").Level} Level */
/** @typedef {import("./store.js").WorkStore} WorkStore */

/**
 * @param {WorkStore} store
 * @param {import("./store.js").Rules} rules
 * @param {string} levelId
 * @param {(index: number) => void} moveTo
 */
export function openLevelDialog(store, rules, levelId, moveTo) {
  const opened = store.level(levelId);
  if (!opened) return;
  let level = opened;
  const path = `/levels/${levelId}`;
  const preview = h("div", { class: "stack" });
  const progress = h("progress", {
    class: "progress",
    hidden: true,
    "aria-label": gettext("Uploading…"),
  });

  /** @param {File} file */
  const replaceWith = async (file) => {
    /** @param {number} value */
    const onProgress = (value) => Object.assign(progress, { value, hidden: false });
    if (!(await mayChangePicture(store, levelId, gettext("Replace")))) return;
    replace.disabled = true;
    store.unanswered += 1;
    try {
      const options = { maxBytes: rules.maxBytes, onProgress };
      const before = level.pictureUrl;
      const reply = await uploadPicture(`${store.path}${path}/picture`, file, options);
      await store.takeLevel(reply);
      if (reply.status === "ready" && reply.pictureUrl === before) {
        toast(gettext("The level already has this file. Nothing changed."));
      }
    } catch (error) {
      showError(error);
    } finally {
      store.unanswered -= 1;
      progress.hidden = true;
      replace.disabled = false;
    }
  };
  const remove = async () => {
    const { publishedAtMs, levels } = store.work;
    const movesOthers = publishedAtMs !== null && level.position < levels.length;
    const sure = await confirmDialog({
      title: gettext("Delete this level?"),
      text: movesOthers
        ? gettext(
            "Its picture and its leaderboards go with it. Later levels move up and may get a smaller grid; their times stay, under the old grid.",
          )
        : gettext("Its picture and its leaderboards go with it."),
      confirmLabel: gettext("Delete"),
      danger: true,
    });
    if (sure) await store.attempt("DELETE", path);
  };

  const crop = button("crop", gettext("Crop"), () => openCropDialog(store, rules, level));
  const replace = button("image", gettext("Replace"), () =>
    pickFiles({ multiple: false }, ([file]) => file && replaceWith(file)),
  );
  const cover = button("star", gettext("Cover"), () =>
    store.attempt("PATCH", "", { coverLevelId: levelId }),
  );
  const earlier = button("chevron-left", pgettext("move a level", "Earlier"), () =>
    moveTo(level.position - 2),
  );
  const later = button("chevron-right", pgettext("move a level", "Later"), () =>
    moveTo(level.position),
  );
  const discard = button("trash", gettext("Delete"), remove, "button--danger");
  const tools = h("div", { class: "level-tools" }, crop, replace, cover, earlier, later, discard);

  const orderNote =
    !part("order-note").hidden && h("p", { class: "muted small" }, part("order-note").textContent);

  const dialog = openDialog({
    title: levelName(level),
    className: "dialog--sheet level-dialog",
    body: [
      preview,
      h("div", { class: "stack" }, tools, progress, orderNote, textFields(store, level)),
    ],
    actions: [
      h(
        "button",
        { class: "button button--primary", onclick: () => dialog.close() },
        gettext("Done"),
      ),
    ],
  });

  let shown = "";
  const unsubscribe = store.subscribe((work) => {
    const now = store.level(levelId);
    if (!now) return dialog.close();
    level = now;
    dialog.element.querySelector("h2")?.replaceChildren(levelName(level));
    crop.disabled = !level.source || level.status !== "ready";
    cover.disabled = !level.coverUrl;
    cover.setAttribute("aria-pressed", `${!!level.coverUrl && level.coverUrl === work.coverUrl}`);
    earlier.disabled = level.position === 1;
    later.disabled = level.position === work.levels.length;
    const state = `${level.status} ${level.pictureUrl} ${level.error?.code}`;
    if (state !== shown) preview.replaceChildren(...previewOf(level));
    shown = state;
  });
  dialog.closed.then(() => {
    unsubscribe();
    saveFields();
  });
}

/** @param {Level} level */
function* previewOf(level) {
  if (level.error) yield notice("alert", "notice--danger", level.error.message);
  if (level.status === "processing") {
    const waiting = { class: "level-waiting skeleton", role: "status" };
    yield h("div", waiting, h("span", { class: "spinner" }), gettext("Cutting tiles…"));
  } else if (level.pictureUrl) yield playabilityCheck(level);
}
