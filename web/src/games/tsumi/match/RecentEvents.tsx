import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { tileOf, viewOf } from "../lookup";
import { endingText } from "../text/ending";
import { logLines } from "../text/events";
import { tileName } from "../text/tiles";
import type { TsumiEvent, TsumiSession } from "../types";
import { isTurnUntouched, latestRoll, recapOf } from "./turns";

const RECAP_LINES = 3;

export function RecentEvents({ session, near }: { session: TsumiSession; near: number }) {
  const { turn, mover } = viewOf(session);
  const { events } = session.room;
  const roll = latestRoll(session);
  const recap = roll ? events.slice(events.lastIndexOf(roll)) : recapOf(session);
  const isRecap = !roll && isTurnUntouched(session) && turn > 1;
  // A long turn is shortened by leaving out what the board shows anyway, and what changed nothing.
  const notable = withoutIdleSkills(session, recap).filter(
    ({ kind }) => !["move", "deploy", "aura"].includes(kind),
  );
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
  const earlier = recap[0] ? events.slice(0, events.lastIndexOf(recap[0])) : [];
  const other = seatName(session, 1 - mover);
  if (session.room.result)
    return (
      <p class="prompt ending" data-spoken>
        {endingText(session)}
      </p>
    );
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

/** A king tile's effect stays, since a player wants to know why it did not strike back. */
function withoutIdleSkills({ guide }: TsumiSession, events: TsumiEvent[]): TsumiEvent[] {
  const kept: TsumiEvent[] = [];
  for (const event of events) {
    const isIdle = event.kind === "fizzle" || event.kind === "decline";
    if (!isIdle || tileOf(guide, event.tile)?.kind === "king") {
      kept.push(event);
      continue;
    }
    for (const kind of ["fortune", "skill"]) {
      const last = kept[kept.length - 1];
      if (last?.kind === kind && last.tile === event.tile) kept.pop();
    }
  }
  return kept;
}
