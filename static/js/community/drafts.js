/** Text in a field with `data-draft` outlives a reload and a closed dialog, until it is sent. */

/** @type {(root: ParentNode) => NodeListOf<HTMLTextAreaElement>} */
const fieldsIn = (root) => root.querySelectorAll("textarea[data-draft]");

/** @param {HTMLTextAreaElement} field */
const keyOf = (field) => `tilelight:draft:${location.pathname}:${field.dataset.draft}`;

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // Storage is blocked, so the text lasts only as long as its field.
  }
}

/** @param {ParentNode} root */
export function keepDrafts(root) {
  for (const field of fieldsIn(root)) {
    field.oninput = () => withStorage((storage) => storage.setItem(keyOf(field), field.value));
    withStorage((storage) => {
      field.value = storage.getItem(keyOf(field)) ?? field.value;
    });
  }
}

/** @param {ParentNode} root */
export function dropDrafts(root) {
  for (const field of fieldsIn(root)) {
    withStorage((storage) => storage.removeItem(keyOf(field)));
    field.value = "";
  }
}
