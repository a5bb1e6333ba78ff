import { useEffect } from "preact/hooks";
import { Ticking } from "../../shell/Countdown";
import { useWakeLock } from "../../shell/device";
import { say } from "../../shell/language";
import { useKept } from "../../shell/memory";
import { Button, Source } from "../../shell/parts";
import { play } from "../../shell/sound";
import { tally } from "../../shell/table";
import { stillTable } from "../../study/stage";
import type { GameCard } from "../../wire";
import { Chip } from "../Card";
import { phases } from "../words";

type Period = "skills" | "talk" | "vote";

export function Timers({ card, onVoted }: { card: GameCard; onVoted(): void }) {
  const { skill_seconds, talk_seconds, deck, players } = card.options;
  const fresh = {
    period: "skills" as Period,
    left: Number(skill_seconds),
    since: null as number | null,
  };
  const [{ period, left, since }, set] = useKept(`timers ${players}`, fresh);
  const leftNow = () => left - (since === null ? 0 : (Date.now() - since) / 1000);

  function next() {
    play("bell");
    navigator.vibrate?.(400);
    if (period === "skills") set({ period: "talk", left: Number(talk_seconds), since: Date.now() });
    else set({ period: "vote", left: 0, since: null });
  }
  useEffect(() => {
    if (since === null) return;
    const ending = setTimeout(next, leftNow() * 1000);
    return () => clearTimeout(ending);
  }, [period, left, since]);
  useWakeLock(since !== null);

  const table = stillTable(card.guide, []);
  return (
    <section class="column timers">
      <h2 aria-live="assertive">{say(...phases[period])}</h2>
      {period === "vote" ? (
        <>
          <p>
            {say(
              "「せーの」で、ほかの人を指さすか、投票を放棄します。",
              "On the count of three, point at another player, or abstain.",
            )}
          </p>
          <Button kind="primary" onClick={onVoted}>
            {say("判定へ", "On to the judge")}
          </Button>
        </>
      ) : (
        <>
          <Ticking left={left} since={since && since - Date.now() + performance.now()} />
          <Button
            kind="primary"
            icon={since === null ? "play" : "pause"}
            onClick={() =>
              set({ period, left: leftNow(), since: since === null ? Date.now() : null })
            }
          >
            {since === null ? say("スタート", "Start") : say("一時停止", "Pause")}
          </Button>
          <div class="choices thirds">
            <Button
              why={leftNow() <= 60 && say("残りが1分以下です", "A minute or less is left")}
              onClick={() => set({ period, left: left - 60, since })}
            >
              {say("−1分", "−1 min")}
            </Button>
            <Button onClick={() => set({ period, left: left + 60, since })}>
              {say("＋1分", "+1 min")}
            </Button>
            <Button onClick={next}>{say("次へ", "Next")}</Button>
          </div>
        </>
      )}
      <Button onClick={() => set(fresh)}>{say("はじめから", "Start again")}</Button>
      <h3>
        {say("おすすめの役職カード", "The recommended deck")} <Source of="printed" />
      </h3>
      <p class="deck">
        {tally(deck as string[]).map(([id, copies]) => (
          <span key={id}>
            <Chip table={table} id={id} />
            <small>×{copies}</small>
          </span>
        ))}
      </p>
    </section>
  );
}
