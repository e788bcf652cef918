import { ensurePlayer, request } from "#js/shell/api.js";
import { openDialog } from "#js/shell/dialog.js";
import { h, pageData } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";

/** @param {string} workId */
export function openReportDialog(workId) {
  /** @type {{ reasons: [string, string][], maxNote: number }} */
  const { reasons, maxNote } = pageData("report-form");
  const problem = h("p", { class: "field__error", role: "alert" });
  const send = h(
    "button",
    { class: "button button--primary", form: "report" },
    gettext("Send report"),
  );
  const form = h(
    "form",
    { class: "stack", id: "report", onsubmit: submit },
    h(
      "fieldset",
      null,
      h("legend", { class: "muted" }, gettext("What is wrong with it?")),
      reasons.map(([value, label]) =>
        h(
          "label",
          { class: "check" },
          h("input", { type: "radio", name: "reason", value, required: true }),
          label,
        ),
      ),
    ),
    h(
      "div",
      { class: "field" },
      h("label", { for: "report-note" }, gettext("Details (optional)")),
      h("textarea", { id: "report-note", name: "note", rows: 3, maxlength: maxNote }),
      h("p", { class: "field__help" }, gettext("Only moderators see your report.")),
    ),
    problem,
  );
  const dialog = openDialog({
    title: gettext("Report this work"),
    className: "dialog--sheet",
    body: form,
    actions: [
      h("button", { class: "button", onclick: () => dialog.close() }, gettext("Cancel")),
      send,
    ],
  });

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    send.ariaBusy = "true";
    try {
      await ensurePlayer();
      const body = Object.fromEntries(new FormData(form));
      await request("POST", `/api/works/${workId}/reports`, { body });
      dialog.close();
      toast(gettext("Thank you. A moderator will look at it."), { kind: "success" });
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    } finally {
      send.ariaBusy = "false";
    }
  }
}
