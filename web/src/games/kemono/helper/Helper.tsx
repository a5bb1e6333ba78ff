import { useEffect, useState } from "preact/hooks";
import { useTabState } from "../../../app/storage";
import { count } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { Page, PlaceholderPage } from "../../../ui/Page";
import { about } from "../about";
import { getInfo } from "../api";
import type { KemonoInfo } from "../types";
import { Judge } from "./Judge";
import { Timers } from "./Timers";
import "./helper.css";

const TABLE_SIZES = [3, 4, 5, 6, 7];

/** Timers and a judge, for people who play with the real cards. */
export function Helper() {
  const [players, setPlayers] = useTabState("players", 5);
  const [info, setInfo] = useState<KemonoInfo | Error | null>(null);
  const [tab, setTab] = useTabState<"timers" | "judge">("tab", "timers");
  useEffect(() => {
    getInfo(players).then(setInfo, setInfo);
  }, [players]);
  if (!info || !("guide" in info)) return <PlaceholderPage error={info} />;
  const size = info.options.players;
  return (
    <Page game={about}>
      <main class="column helper">
        <h1>{t("本物のカードであそぶ", "With the real cards")}</h1>
        <Select
          value={players}
          choices={TABLE_SIZES.map((n) => [n, count(n, "人", "player")])}
          onChange={setPlayers}
        >
          {t("人数", "Table size")}
        </Select>
        <div class="choices">
          <Button
            kind="choice"
            icon="timer"
            pressed={tab === "timers"}
            onClick={() => setTab("timers")}
          >
            {t("タイマー", "Timers")}
          </Button>
          <Button
            kind="choice"
            icon="scales"
            pressed={tab === "judge"}
            onClick={() => setTab("judge")}
          >
            {t("判定", "Judge")}
          </Button>
        </div>
        {/* Both stay mounted, so a timer runs on and hands are kept while the other is shown. */}
        <div hidden={tab !== "timers"}>
          <Timers key={size} info={info} onVoted={() => setTab("judge")} />
        </div>
        <div hidden={tab !== "judge"}>
          <Judge key={size} info={info} players={size} />
        </div>
      </main>
    </Page>
  );
}
