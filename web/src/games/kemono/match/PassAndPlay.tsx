import { useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { viewOf } from "../lookup";
import type { KemonoSession } from "../types";
import { AgreeButtons } from "./actions";
import { PlayerTools } from "./PlayerTools";
import { RoundLayout } from "./RoundLayout";

/** Whether the round cannot go on without this player. */
function isAwaited(session: KemonoSession): boolean {
  const { ask, phase, ballot } = viewOf(session);
  if (session.room.legal.length === 0) return false;
  return ask !== null || phase === "ready" || (phase === "vote" && !ballot);
}

/** One phone passed between players. While nobody holds it, it shows only what is public. */
export function PassAndPlay({ sessions }: { sessions: KemonoSession[] }) {
  const [holder, setHolder] = useState<number | null>(null);
  const [asked, ask] = useState<number | null>(null);
  const held = sessions.find(({ room }) => room.seat === holder);
  const awaited = sessions.find(isAwaited);
  const first = sessions[0];
  if (!first) return null;

  if (held && !(awaited && awaited !== held && viewOf(held).ask)) {
    const name = seatName(held, holder ?? 0);
    const act = (...steps: string[]) => {
      held.act(...steps);
      if (steps.includes("ready")) setHolder(null);
    };
    const session = { ...held, act };
    return (
      <RoundLayout key={holder} session={session}>
        <PlayerTools session={session} />
        <div class="row even">
          {["ready", "pass"].some((step) => held.room.legal.includes(step)) && (
            <AgreeButtons session={session} />
          )}
          <Button
            kind={viewOf(held).ballot ? "primary" : ""}
            icon="phone"
            onClick={() => setHolder(null)}
          >
            {t(`${name}はおわり。かくす`, `${name} is done: cover it`)}
          </Button>
        </div>
      </RoundLayout>
    );
  }
  if (held) setHolder(null);

  const covered: KemonoSession = { ...first, room: { ...first.room, seat: null, legal: [] } };
  const nameAt = ({ room }: KemonoSession) => seatName(first, room.seat ?? 0);
  const mayMoveOn = sessions.filter(({ room }) => room.legal.includes("move on"));
  const taking = sessions.find(({ room }) => room.seat === asked);
  const take = () => {
    setHolder(asked);
    ask(null);
  };
  const moveOn = () => {
    for (const session of mayMoveOn) session.act("move on");
  };
  return (
    <RoundLayout session={covered}>
      {awaited ? (
        <Button kind="primary passing" icon="phone" onClick={() => ask(awaited.room.seat)}>
          {t(`${nameAt(awaited)}にわたす`, `Pass it to ${nameAt(awaited)}`)}
        </Button>
      ) : (
        <>
          <p class="small">
            {t("手札を見る人、スキルを使う人は？", "Who wants to look, or use a skill?")}
          </p>
          <div class="holders">
            {sessions.map((session) => (
              <Button key={session.room.seat} onClick={() => ask(session.room.seat)}>
                {nameAt(session)}
              </Button>
            ))}
            {mayMoveOn.length > 0 && (
              <Button kind="all fine-print" step="move on" onClick={moveOn}>
                {t("全員賛成で次へ", "All agree: move on")}
              </Button>
            )}
          </div>
        </>
      )}
      {taking && (
        <Dialog
          title={t("ほかの人は見ないでね", "Everyone else, look away")}
          onClose={() => ask(null)}
        >
          <Button kind="primary passing" onClick={take}>
            {t(`わたしは${nameAt(taking)}です`, `I am ${nameAt(taking)}`)}
          </Button>
        </Dialog>
      )}
    </RoundLayout>
  );
}
