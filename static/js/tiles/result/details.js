/** The body of a result. It is loaded at the first clear, and the game goes on without it. */
import { h } from "#js/shell/dom.js";
import { finaleSection } from "./finale.js";
import { guestOffer } from "./guest.js";
import { leaderboardSection } from "./leaderboard.js";
import { rewardSection } from "./reward.js";
import { similarSection } from "./similar.js";

/**
 * @param {import("../play/page.js").PlayPage} page
 * @param {import("../run/attempt.js").Attempt} attempt
 */
export function resultDetails(page, attempt) {
  const { run } = attempt;
  const me = run.leaderboard?.me?.player;
  return h(
    "div",
    { class: "result-details" },
    rewardSection(attempt),
    page.options.result?.(attempt) ?? [
      finaleSection(run),
      leaderboardSection(run, page.referee.kind === "ranked"),
      me?.isGuest && guestOffer(me),
      similarSection(page, attempt),
    ],
  );
}
