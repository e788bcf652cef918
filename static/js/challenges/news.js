/** Announces unlocked achievements: as a page opens, and after a `tilelight:progress` event. */
import { request } from "#js/shell/api.js";
import { format, ngettext } from "#js/shell/i18n.js";
import { toast } from "#js/shell/toast.js";

/** Only three toasts fit, so they are shown one by one. */
const BETWEEN_MS = 1800;

async function announceUnlocks() {
  // If this fails, the next page asks again.
  const news = await request("POST", "/api/achievements/news").catch(() => null);
  if (!news?.unlocked.length) return;
  // This module is on every page, and few of them will need these.
  const [{ playSound }, { showBalance }] = await Promise.all([
    import("#js/shell/sound.js"),
    import("./balance.js"),
  ]);
  showBalance(news.balance);
  for (const { name, icon, reward } of news.unlocked) {
    const text = ngettext(
      "Achievement unlocked: %(name)s. +%(reward)s light point",
      "Achievement unlocked: %(name)s. +%(reward)s light points",
      reward,
    );
    toast(format(text, { name, reward }), { kind: "reward", icon });
    playSound("achievement");
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_MS));
  }
}

document.addEventListener("tilelight:progress", announceUnlocks);
if (document.querySelector("[data-news-waiting]")) announceUnlocks();
