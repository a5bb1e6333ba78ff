import { useEffect, useState } from "preact/hooks";
import type { Remark } from "../../../api/types";
import { talkLines } from "../../../room/talk";
import { useAppended } from "../../../ui/useAppended";
import { statementText } from "../text/statements";
import type { KemonoSession } from "../types";

const ALONE_MS = 6000;
const IN_A_QUEUE_MS = 1600;
const MAX_WAITING = 3;

/** The remark to show in a speech bubble now. Remarks that come together take turns. */
export function useSpeech(session: KemonoSession) {
  const { talk, talk_from, lineup } = session.room;
  const [queue, setQueue] = useState<Remark[]>([]);
  const seatOf = (remark: Remark) => lineup.findIndex(({ id }) => id === remark.by.id);
  useAppended(talk, talk_from, (added) => {
    const spoken = added.filter((remark) => remark.kind !== "new-device" && seatOf(remark) >= 0);
    setQueue((before) => [...before, ...spoken].slice(-MAX_WAITING));
  });
  const [remark, next] = queue;
  useEffect(() => {
    if (!remark) return;
    const done = setTimeout(() => setQueue((now) => now.slice(1)), next ? IN_A_QUEUE_MS : ALONE_MS);
    return () => clearTimeout(done);
  }, [remark, !next]);
  const [spoken] = remark ? talkLines(session, statementText, [remark]) : [];
  return remark && spoken && !session.room.silent
    ? { seat: seatOf(remark), words: spoken.words }
    : null;
}
