/** A player's side of a race, for either puzzle: the lobby, the countdown and the result. */
import { format, gettext } from "#js/shell/i18n.js";
import { part, setText, whileBusy } from "#js/shell/parts.js";
import { playSound } from "#js/shell/sound.js";
import { formatCountdown, formatElapsed } from "#js/shell/time.js";
import { toast } from "#js/shell/toast.js";
import { RaceFeed } from "./race.js";
import { formatDate, showPodium, showStandings } from "./standings.js";

/** @import {Race} from "./types.js" */

/** The finished picture is seen for this long before the result covers it. */
const ADMIRE_MS = 1500;

/**
 * @param {(mine: NonNullable<Race["mine"]>, deal: any, feed: RaceFeed) => Promise<unknown>} openBoard
 *   `deal` is there if the board has only just opened.
 */
export function runRace(openBoard) {
  let [isOpen, coverAt] = [false, 0];

  /** @param {Race} race */
  function wordsFor({ status, players, mine, myStartMs, myEndMs, closesAtMs }) {
    const [now, me] = [feed.nowMs, players.find(({ userId }) => userId === feed.data.userId)];
    if (me?.elapsedMs != null) {
      const time = formatElapsed(me.elapsedMs);
      const text = me.rank ? gettext("Place %(rank)s of %(count)s") : "";
      return [
        format(gettext("Done in %(time)s"), { time }),
        format(text, { rank: me.rank, count: players.length }),
      ];
    }
    if (status === "ended" || (mine && myEndMs && now >= myEndMs)) {
      const percent = `${Math.floor(100 * (me?.progress ?? 0))}%`;
      return [
        gettext("The round is over"),
        mine ? format(gettext("You joined %(percent)s of the picture."), { percent }) : "",
      ];
    }
    if (mine) return null;
    if (closesAtMs)
      return [
        gettext("Ready when you are"),
        format(gettext("Your clock starts when you press Start. Open until %(date)s."), {
          date: formatDate(closesAtMs),
        }),
      ];
    if (myStartMs)
      return [`${Math.max(1, Math.ceil((myStartMs - now) / 1000))}`, gettext("Get ready")];
    return [
      format(gettext("You are in, %(name)s"), { name: me?.name }),
      gettext("The race begins when the host starts it."),
    ];
  }

  /** @param {Race} race */
  function tick(race) {
    const { mine, myStartMs, myEndMs, status, closesAtMs, hostId } = race;
    const [words, now, cover] = [wordsFor(race), feed.nowMs, part("race-cover")];
    if (!words) {
      coverAt = now + ADMIRE_MS;
      const hasLimit = myEndMs && myEndMs !== closesAtMs;
      setText(
        part("race-clock"),
        formatCountdown(hasLimit ? myEndMs - now : now - (myStartMs ?? now) - 999),
      );
    }
    const covers = Boolean(words) && now >= coverAt;
    if (covers && cover.hidden) requestAnimationFrame(() => part("race-headline").focus());
    cover.hidden = !covers;
    part("page").inert = Boolean(words);
    if (!words) return;
    const isCounting = !mine && status === "running" && !closesAtMs;
    if (isCounting && words[0] !== part("race-headline").textContent) playSound("tick");
    cover.toggleAttribute("data-counting", isCounting);
    setText(part("race-headline"), words[0]);
    setText(part("race-note"), words[1]);
    part("race-credits").hidden = !mine && status !== "ended";
    part("race-start").hidden = !(status === "lobby"
      ? hostId === feed.data.userId
      : closesAtMs && !mine && status === "running");
  }

  const feed = new RaceFeed((race, deal) => {
    showStandings(part("standings"), race, feed.data.userId);
    showPodium(part("podium"), race);
    tick(race);
    if (isOpen || !race.mine || wordsFor(race)) return;
    isOpen = true;
    openBoard(race.mine, deal, feed).catch((error) => toast(error.message, { kind: "error" }));
  }, tick);
  part("race-start").onclick = () => whileBusy(part("race-start"), () => feed.act("start"));
}
