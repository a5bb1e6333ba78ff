import { useEffect } from "preact/hooks";
import { useTabState } from "../../../app/storage";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { notify } from "../../../ui/Notices";
import { SourceLabel } from "../../../ui/SourceLabel";
import { playSound, useSoundWhenSilenced } from "../../../ui/sound";
import { TimeLeft } from "../../../ui/TimeLeft";
import { tally } from "../../../ui/tally";
import { canKeepScreenOn, useWakeLock } from "../../../ui/useWakeLock";
import { Chip } from "../cards/Card";
import { phases } from "../text/words";
import type { KemonoAbout } from "../types";

const CHECK_MS = 200;

interface Timer {
  period: "skills" | "talk" | "vote";
  /** Seconds, at the moment `since`. */
  left: number;
  /** By `Date.now()`, which a reload does not reset. Null while paused. */
  since: number | null;
}

export function Timers({ about, onVoted }: { about: KemonoAbout; onVoted(): void }) {
  const { skill_seconds, talk_seconds, deck, players } = about.options;
  const fresh: Timer = { period: "skills", left: skill_seconds, since: null };
  const [{ period, left, since }, set] = useTabState(`timers ${players}`, fresh);
  const leftNow = () => left - (since === null ? 0 : (Date.now() - since) / 1000);
  /** `ended` may be a while ago, if the page was asleep or closed at the time. */
  function next(ended: number) {
    playSound("bell");
    navigator.vibrate?.(400);
    // Skill time that is left over is still time to talk.
    const talk = talk_seconds + Math.max(0, leftNow());
    if (period === "skills") set({ period: "talk", left: talk, since: ended });
    else set({ period: "vote", left: 0, since: null });
  }
  useEffect(() => {
    if (since === null) return;
    // A sleeping phone stops its timeouts, so this looks at the time of day instead.
    const watching = setInterval(() => leftNow() <= 0 && next(since + left * 1000), CHECK_MS);
    return () => clearInterval(watching);
  }, [period, left, since]);
  function shorten() {
    if (leftNow() > 60) set({ period, left: left - 60, since });
    else notify(t("残りが1分以下です", "A minute or less is left"));
  }
  useWakeLock(since !== null);
  useSoundWhenSilenced();

  return (
    <section class="column timers">
      <h2 aria-live="assertive">{localize(phases[period])}</h2>
      {period === "vote" ? (
        <>
          <p>
            {t(
              "「せーの」で、ほかの人を指さします。投票しなくてもかまいません。",
              "On the count of three, point at another player, or abstain.",
            )}
          </p>
          <Button kind="primary" onClick={onVoted}>
            {t("判定へ", "On to the judge")}
          </Button>
        </>
      ) : (
        <>
          <TimeLeft left={left} since={since && since - Date.now() + performance.now()} />
          <Button
            kind="primary"
            icon={since === null ? "play" : "pause"}
            onClick={() =>
              set({ period, left: leftNow(), since: since === null ? Date.now() : null })
            }
          >
            {since === null ? t("スタート", "Start") : t("一時停止", "Pause")}
          </Button>
          <div class="choices thirds">
            <Button repeats onClick={shorten}>
              {t("−1分", "−1 min")}
            </Button>
            <Button repeats onClick={() => set({ period, left: left + 60, since })}>
              {t("＋1分", "+1 min")}
            </Button>
            <Button onClick={() => next(Date.now())}>{t("次へ", "Next")}</Button>
          </div>
          {!canKeepScreenOn && (
            <small>
              {t(
                "画面が消えると音が鳴りません。スマホの自動ロックを切っておいてください。",
                "The bell cannot ring while the screen is off, so turn off your phone's auto-lock.",
              )}
            </small>
          )}
        </>
      )}
      <Button onClick={() => set(fresh)}>{t("はじめから", "Start again")}</Button>
      <h3>
        {t("おすすめの役職カード", "The recommended deck")} <SourceLabel of="printed" />
      </h3>
      <p class="deck">
        {tally(deck).map(([id, copies]) => (
          <span key={id}>
            <Chip guide={about.guide} id={id} />
            <small>×{copies}</small>
          </span>
        ))}
      </p>
    </section>
  );
}
