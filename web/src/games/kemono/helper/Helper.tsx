import { useEffect, useState } from "preact/hooks";
import { useTabState } from "../../../app/storage";
import { count } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { Page, PlaceholderPage } from "../../../ui/Page";
import { getAbout } from "../api";
import { profile } from "../profile";
import type { KemonoAbout } from "../types";
import { Judge } from "./Judge";
import { Timers } from "./Timers";
import "./helper.css";

const TABLE_SIZES = [3, 4, 5, 6, 7];

/** Timers and a judge, for people who play with the real cards. */
export function Helper() {
  const [players, setPlayers] = useTabState("players", 5);
  const [about, setAbout] = useState<KemonoAbout | Error | null>(null);
  const [tab, setTab] = useTabState<"timers" | "judge">("tab", "timers");
  useEffect(() => {
    getAbout(players).then(setAbout, setAbout);
  }, [players]);
  if (!about || !("guide" in about)) return <PlaceholderPage error={about} />;
  const size = about.options.players;
  return (
    <Page game={profile}>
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
          <Timers key={size} about={about} onVoted={() => setTab("judge")} />
        </div>
        <div hidden={tab !== "judge"}>
          <Judge key={size} about={about} players={size} />
        </div>
      </main>
    </Page>
  );
}
