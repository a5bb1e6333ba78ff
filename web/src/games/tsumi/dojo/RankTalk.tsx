import { useEffect, useState } from "preact/hooks";
import { localize } from "../../../i18n/language";
import { viewOf } from "../lookup";
import type { TsumiSession } from "../types";
import { Face } from "./Face";
import { rankOf } from "./ranks";

const LINE_MS = 5000;

/** A rank's face beside its name, and for a moment what it says. It covers nothing on the board. */
export function RankTalk({ session, side }: { session: TsumiSession; side: number }) {
  const rank = rankOf(session.room.lineup[side]?.bot);
  const { turn, sides } = viewOf(session);
  const flipped = sides[side]?.flipped.length ?? 0;
  const line = flipped === 1 ? "hurt" : flipped === 0 && turn <= 2 ? "greeting" : null;
  const [said, setSaid] = useState<typeof line>(line === "hurt" ? line : null);
  useEffect(() => {
    const timer = setTimeout(() => setSaid(line), LINE_MS);
    return () => clearTimeout(timer);
  }, [line]);
  if (!rank) return null;
  return (
    <>
      <Face rank={rank} />
      {line && line !== said && !session.room.result && (
        <span class="rank-line">{localize(rank.says[line])}</span>
      )}
    </>
  );
}
