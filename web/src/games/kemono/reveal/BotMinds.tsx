import { useState } from "preact/hooks";
import { percent } from "../../../i18n/format";
import { t, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { attempt } from "../../../ui/Notices";
import { getMinds } from "../api";
import { statementText } from "../text/statements";
import { roles } from "../text/words";
import type { KemonoSession, Mind, Verdict } from "../types";

/** After the reveal: what each bot believed as it voted, and when it lied. */
export function BotMinds({ session, verdict }: { session: KemonoSession; verdict: Verdict }) {
  const [minds, setMinds] = useState<Mind[]>();
  const { api, room } = session;
  if (!api || !room.lineup.some(({ bot }) => bot)) return null;
  return (
    <details class="minds" onToggle={() => minds || attempt(getMinds(api)).then(setMinds)}>
      <summary>{t("ボットの考え", "What the bots were thinking")}</summary>
      {!minds && <p role="status">{t("ボットが考えています…", "The bots are thinking…")}</p>}
      {minds?.length === 0 && <p>{t("何も考えていませんでした。", "Nothing at all.")}</p>}
      {minds?.map((mind) => (
        <section key={mind.seat} class="panel column">
          <h2>
            {seatName(session, mind.seat)}{" "}
            <span class="tag">{termIn(roles, verdict.roles[mind.seat] ?? "")}</span>
          </h2>
          <p class="small">
            {t(
              "投票のとき、アライグマだと思っていた確率",
              "Who it took for a raccoon, as it voted",
            )}
          </p>
          {mind.raccoon.map(
            (chance, seat) =>
              seat !== mind.seat && (
                <Odds
                  key={seat}
                  of={seatName(session, seat)}
                  chance={chance}
                  isSo={verdict.roles[seat] === "raccoon"}
                />
              ),
          )}
          {verdict.roles[mind.seat] !== "raccoon" && (
            <Odds of={t("アライグマなし", "Nobody")} chance={mind.peace} isSo={verdict.peace} />
          )}
          {mind.lies.length === 0 && <p>{t("うそはつきませんでした。", "It told no lie.")}</p>}
          {mind.lies.map(({ statement, truth, at }) => (
            <p key={`${at} ${statement}`} class="lie">
              <b class="tag danger">{t("うそ", "lie")}</b>{" "}
              <span class="small">
                {Math.floor(at / 60)}:{String(Math.floor(at % 60)).padStart(2, "0")}
              </span>{" "}
              {statementText(session, statement)}
              <small>
                {t("本当は：", "In truth: ")}
                {statementText(session, truth)}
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
        {of} {isSo && <b class="marker">{t("正解", "really so")}</b>}
      </span>
      <meter value={chance} aria-hidden="true" />
      <span>{percent(chance)}</span>
    </p>
  );
}
