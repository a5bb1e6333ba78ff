import { useState } from "preact/hooks";
import { botLevel } from "../../lobby/Members";
import { count, percent, read, say } from "../../shell/language";
import { attempt } from "../../shell/Notices";
import { Button } from "../../shell/parts";
import type { DeckTrial } from "../../wire";
import type { BuilderProps } from "./Builder";

/** A first answer on the deck, which goes when the deck changes. */
export function Trial({
  deck,
  why,
  ask,
}: {
  deck: string[];
  why: string | false;
  ask: BuilderProps["ask"];
}) {
  const [tried, setTried] = useState<{ deck: string[]; trial: DeckTrial } | null>(null);
  const [busy, setBusy] = useState(false);
  const waiting =
    busy && say("ボットが対戦しています（約10秒）…", "Bots are playing it (about 10 s)…");
  async function test() {
    setBusy(true);
    const trial = await attempt(ask<DeckTrial>("/deck-trial", { deck }));
    setTried(trial ? { deck, trial } : null);
    setBusy(false);
  }
  const trial = tried?.deck === deck ? tried.trial : null;
  if (trial?.overall.games) return <Answer trial={trial} />;
  return (
    <>
      <Button icon="bot" why={why || waiting} onClick={test}>
        {waiting || say("このデッキをテストする", "Test this deck")}
      </Button>
      {trial && !busy && (
        <p class="small trial" role="status">
          {say(
            "時間までに1局もおわりませんでした。サーバーがすいているときに、もう一度どうぞ。",
            "No game ended in time. Try again when the server is less busy.",
          )}
        </p>
      )}
    </>
  );
}

function Answer({ trial: { overall, opponents, bot, searches } }: { trial: DeckTrial }) {
  return (
    <div class="panel trial" role="status">
      <p>
        <strong>{say("勝率：", "It wins ")}</strong>
        <Rate score={overall} />
      </p>
      {opponents.map(({ id, name, score }) => (
        <p key={id} class="small">
          {say(`対 ${read(name)}：`, `v ${read(name)}: `)}
          <Rate score={score} />
        </p>
      ))}
      <p class="small">
        {say(
          `ボット（${botLevel(bot)}、先読み${searches}回）どうしの結果です。かっこは95%の区間。人どうしではちがうことがあります。`,
          `Bot play (${botLevel(bot)}, ${searches} searches a step), with 95% intervals. People may find otherwise.`,
        )}
      </p>
    </div>
  );
}

function Rate({ score: { wins, games, low, high } }: { score: DeckTrial["overall"] }) {
  const range = `${percent(low)}–${percent(high)}`;
  return <>{games ? `${percent(wins / games)} (${range}, ${count(games, "局", "game")})` : "—"}</>;
}
