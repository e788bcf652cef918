import { ensurePlayer, request } from "#js/shell/api.js";
import { toast } from "#js/shell/toast.js";

/**
 * The button changes at once. Requests go one at a time until the server has the same state.
 * @param {HTMLElement} button
 * @param {string} workId
 */
export function connectLike(button, workId) {
  const counter = /** @type {Element} */ (button.querySelector("[data-like-count]"));
  let saved = { liked: button.ariaPressed === "true", likeCount: Number(counter.textContent) };
  let wanted = saved.liked;
  let saving = false;

  function draw() {
    button.ariaPressed = `${wanted}`;
    counter.textContent = `${saved.likeCount + Number(wanted) - Number(saved.liked) || ""}`;
  }

  button.addEventListener("click", async () => {
    wanted = !wanted;
    draw();
    if (saving) return;
    saving = true;
    try {
      await ensurePlayer();
      while (wanted !== saved.liked) {
        saved = await request(wanted ? "PUT" : "DELETE", `/api/works/${workId}/like`);
      }
    } catch (error) {
      wanted = saved.liked;
      toast(/** @type {Error} */ (error).message, { kind: "error" });
    }
    saving = false;
    draw();
  });
}
