import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { viewOf } from "../lookup";
import { logLines } from "../text/events";
import { tileName } from "../text/tiles";
import type { TsumiSession } from "../types";
import { isTurnUntouched, recapOf } from "./turns";

const RECAP_LINES = 3;

export function RecentEvents({ session, near }: { session: TsumiSession; near: number }) {
  const { turn, mover } = viewOf(session);
  const recap = recapOf(session);
  const isRecap = isTurnUntouched(session) && turn > 1;
  // A long turn is shortened by leaving out the moves, which the board shows anyway.
  const notable = recap.filter(({ kind }) => !["move", "deploy"].includes(kind));
  const whole = logLines(session, near, recap);
  const isLong = isRecap && whole.length > RECAP_LINES;
  const arrivals = listOf(
    recap.filter(({ kind }) => kind === "deploy").map(({ tile }) => tileName(session.guide, tile)),
  );
  const lines = isLong
    ? [
        ...(arrivals ? [t(`出陣：${arrivals}`, `Deployed: ${arrivals}`)] : []),
        ...logLines(session, near, notable),
      ]
    : whole;
  if (lines.length === 0) lines.push(...whole);
  const { events } = session.room;
  const earlier = recap[0] ? events.slice(0, events.indexOf(recap[0])) : [];
  const other = seatName(session, 1 - mover);
  if (session.room.result) return <p class="prompt">{ending(session) || lines.pop()}</p>;
  if (turn === 1 && lines.length === 0 && session.mode !== "tv") {
    return (
      <p>
        {session.room.legal.length > 0
          ? t(
              "手元の駒をタップして出陣し、そのあと盤の妖怪をタップして動かします。",
              "Tap a tile in your hand to deploy it, then a yokai to move or attack.",
            )
          : t("どの駒も、タップすると能力が読めます。", "Tap any tile to read it.")}
      </p>
    );
  }
  return (
    <>
      <div class="earlier" aria-hidden="true">
        {logLines(session, near, earlier.slice(-40)).map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      {isRecap && (
        <strong class="recap">{t(`${other}のターンのまとめ`, `${other}'s turn, in short`)}</strong>
      )}
      {isRecap && lines.length === 0 && <p>{t("何もしませんでした。", "They did nothing.")}</p>}
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </>
  );
}

function ending(session: TsumiSession): string {
  const { result, ending } = session.room;
  const [winner] = result?.winners ?? [];
  if (winner === undefined) return "";
  const loser = seatName(session, 1 - winner);
  if (ending === "resigned") return t(`${loser}が降参しました`, `${loser} resigned`);
  if (ending === "timed-out") return t(`${loser}の時間が切れました`, `${loser} ran out of time`);
  return viewOf(session).sides[1 - winner]?.kings_left === 0
    ? t(`${loser}の王将がなくなりました`, `${loser} has no king tile left`)
    : t(`${loser}の妖怪が6体気絶しました`, `Six of ${loser}'s yokai fainted`);
}
