/** The player's light points, under the props and in a prop's dialog. */

/** @param {import("../run/types.js").Referee} referee */
export async function showBalance(referee) {
  const points = await referee.balance().catch(() => null);
  if (points === null) return;
  for (const element of document.querySelectorAll("[data-points]")) {
    element.textContent = `${points}`;
  }
  document.body.toggleAttribute("data-no-points", points === 0);
}
