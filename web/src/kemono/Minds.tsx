import { useState } from "preact/hooks";
import { percent, say, wordIn } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import type { Mind, Verdict } from "../wire";
import { statementText } from "./Statements";
import { roles } from "./words";

/** After the reveal: what each bot believed as it voted, and when it lied. */
export function Minds({ table, verdict }: { table: Table; verdict: Verdict }) {
  const [minds, setMinds] = useState<Mind[]>();
  if (!table.minds) return null;
  return (
    <details class="minds" onToggle={() => minds || table.minds?.().then(setMinds)}>
      <summary>{say("ボットの考え", "What the bots were thinking")}</summary>
      {!minds && <p role="status">{say("ボットが考えています…", "The bots are thinking…")}</p>}
      {minds?.length === 0 && <p>{say("何も考えていませんでした。", "Nothing at all.")}</p>}
      {minds?.map((mind) => (
        <section key={mind.seat} class="panel column">
          <h2>
            {seatName(table, mind.seat)}{" "}
            <span class="tag">{wordIn(roles, verdict.roles[mind.seat] ?? "")}</span>
          </h2>
          <p class="small">
            {say(
              "投票のとき、アライグマだと思っていた確率",
              "Who it took for a raccoon, as it voted",
            )}
          </p>
          {mind.raccoon.map(
            (chance, seat) =>
              seat !== mind.seat && (
                <Odds
                  key={seat}
                  of={seatName(table, seat)}
                  chance={chance}
                  isSo={verdict.roles[seat] === "raccoon"}
                />
              ),
          )}
          {verdict.roles[mind.seat] !== "raccoon" && (
            <Odds of={say("だれもいない", "Nobody")} chance={mind.peace} isSo={verdict.peace} />
          )}
          {mind.lies.length === 0 && <p>{say("うそはつきませんでした。", "It told no lie.")}</p>}
          {mind.lies.map(({ statement, truth, at }) => (
            <p key={`${at} ${statement}`} class="lie">
              <b class="tag danger">{say("うそ", "lie")}</b>{" "}
              <span class="small">
                {Math.floor(at / 60)}:{String(Math.floor(at % 60)).padStart(2, "0")}
              </span>{" "}
              {statementText(table, statement)}
              <small>
                {say("正しく言うと：", "In truth: ")}
                {statementText(table, truth)}
              </small>
            </p>
          ))}
        </section>
      ))}
    </details>
  );
}

function Odds({ of, chance, isSo }: { of: string; chance: number; isSo: boolean }) {
  return (
    <p class="odds">
      <span>
        {of} {isSo && <b class="marker">{say("ほんとうにそう", "really so")}</b>}
      </span>
      <meter value={chance} aria-hidden="true" />
      <span>{percent(chance)}</span>
    </p>
  );
}
