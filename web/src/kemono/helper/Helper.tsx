import { useEffect, useState } from "preact/hooks";
import { games } from "../../games";
import { call } from "../../shell/api";
import { Choice } from "../../shell/fields";
import { count, say } from "../../shell/language";
import { useKept } from "../../shell/memory";
import { Blank, Page } from "../../shell/Page";
import { Button } from "../../shell/parts";
import type { GameCard } from "../../wire";
import { Judge } from "./Judge";
import { Timers } from "./Timers";
import "./helper.css";

const TABLE_SIZES = [3, 4, 5, 6, 7];

/** For people with the real cards in their hands. */
export function Helper() {
  const [players, setPlayers] = useKept("players", 5);
  const [card, setCard] = useState<GameCard | Error | null>(null);
  const [tab, setTab] = useKept<"timers" | "judge">("tab", "timers");
  useEffect(() => {
    call<GameCard>("GET", `/games/kemono?players=${players}`).then(setCard, setCard);
  }, [players]);
  if (!card || !("guide" in card)) return <Blank error={card} />;
  const size = Number(card.options.players);
  return (
    <Page screens={games.get("kemono")}>
      <main class="column helper">
        <h1>{say("本物のカードであそぶ", "With the real cards")}</h1>
        <Choice
          value={players}
          among={TABLE_SIZES.map((n) => [n, count(n, "人", "player")])}
          onChange={setPlayers}
        >
          {say("人数", "Table size")}
        </Choice>
        <div class="choices">
          <Button
            kind="choice"
            icon="timer"
            pressed={tab === "timers"}
            onClick={() => setTab("timers")}
          >
            {say("タイマー", "Timers")}
          </Button>
          <Button
            kind="choice"
            icon="scales"
            pressed={tab === "judge"}
            onClick={() => setTab("judge")}
          >
            {say("判定", "Judge")}
          </Button>
        </div>
        {/* Both stay mounted, so a timer runs on and hands are kept while the other is shown. */}
        <div hidden={tab !== "timers"}>
          <Timers key={size} card={card} onVoted={() => setTab("judge")} />
        </div>
        <div hidden={tab !== "judge"}>
          <Judge key={size} card={card} players={size} />
        </div>
      </main>
    </Page>
  );
}
