import { useState } from "preact/hooks";
import { count, percent } from "../../../i18n/format";
import { localize, t } from "../../../i18n/language";
import { botLevel } from "../../../room/lobby/botLevels";
import { Button } from "../../../ui/Button";
import { attempt } from "../../../ui/Notices";
import type { DeckApi } from "../api";
import type { DeckTrial } from "../types";

/** Has bots play the deck for a few seconds. The result is hidden once the deck changes. */
export function Trial({
  deck,
  whyDisabled,
  api,
}: {
  deck: string[];
  whyDisabled: string | false;
  api: DeckApi;
}) {
  const [tried, setTried] = useState<{ deck: string[]; trial: DeckTrial } | null>(null);
  const [busy, setBusy] = useState(false);
  const waiting =
    busy && t("ボットが対戦しています（約10秒）…", "Bots are playing it (about 10 s)…");
  async function test() {
    setBusy(true);
    const trial = await attempt(api.trial(deck));
    setTried(trial ? { deck, trial } : null);
    setBusy(false);
  }
  const trial = tried?.deck.join() === deck.join() ? tried.trial : null;
  if (trial?.overall.games) return <TrialResult trial={trial} />;
  return (
    <>
      <Button icon="bot" whyDisabled={whyDisabled || waiting} onClick={test}>
        {waiting || t("このデッキをテストする", "Test this deck")}
      </Button>
      {tried && !busy && (
        <p class="small trial" role="status">
          {trial
            ? t(
                "時間までに1局もおわりませんでした。サーバーがすいているときに、もう一度どうぞ。",
                "No game ended in time. Try again when the server is less busy.",
              )
            : t(
                "テストのあとで、デッキが変わりました。",
                "The deck has changed since it was tested.",
              )}
        </p>
      )}
    </>
  );
}

function TrialResult({ trial: { overall, opponents, bot, searches } }: { trial: DeckTrial }) {
  return (
    <div class="panel trial" role="status">
      <p>
        <strong>{t("勝率：", "It wins ")}</strong>
        <Rate score={overall} />
      </p>
      {opponents.map(({ id, name, score }) => (
        <p key={id} class="small">
          {t(`対 ${localize(name)}：`, `v ${localize(name)}: `)}
          <Rate score={score} />
        </p>
      ))}
      <p class="small">
        {t(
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
