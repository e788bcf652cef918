/** The dialog on a work's page that gives the HTML of an embed. */
import { openDialog } from "#js/shell/dialog.js";
import { h, icon } from "#js/shell/dom.js";
import { gettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";

/** @param {HTMLTextAreaElement} code */
async function copy(code) {
  code.select();
  try {
    await navigator.clipboard.writeText(code.value);
    toast(gettext("Copied. Paste it anywhere."), { kind: "success" });
  } catch {
    // A site on plain HTTP has no clipboard.
    toast(gettext("The code is selected. Copy it from there."));
  }
}

function openSnippet() {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("[data-embed-form]"));
  const form = /** @type {HTMLFormElement} */ (
    document.importNode(template.content, true).firstElementChild
  );
  const code = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  const url = `${form.dataset.url}`;
  const link = { class: "button", href: url, target: "_blank" };
  const preview = h("a", link, icon("external"), gettext("Preview"));
  form.onchange = () => {
    const chosen = [...form.querySelectorAll("select")].filter(({ value }) => value);
    const query = chosen.map(({ name, value }) => `${name}=${value}`).join("&");
    const address = query ? `${url}?${query}` : url;
    preview.href = address;
    code.value = code.defaultValue.replace(url, address.replaceAll("&", "&amp;"));
  };
  code.onfocus = () => code.select();
  const dialog = openDialog({
    title: gettext("Embed this puzzle"),
    className: "dialog--sheet",
    body: form,
    actions: [
      h("button", { class: "button", onclick: () => dialog.close() }, gettext("Done")),
      preview,
      h("button", { class: "button button--primary", onclick: () => copy(code) }, gettext("Copy")),
    ],
  });
}

document.querySelector("[data-embed]")?.addEventListener("click", openSnippet);
