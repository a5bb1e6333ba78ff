import { useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { viewOf } from "../lookup";
import type { KemonoSession } from "../types";
import { AgreeButtons } from "./actions";
import { unreadFinding } from "./Findings";
import { PlayerTools } from "./PlayerTools";
import { RoundLayout } from "./RoundLayout";
import { urgentPrompt } from "./urgentPrompt";

/** One phone passed between players. While nobody holds it, it shows only what is public. */
export function PassAndPlay({ sessions }: { sessions: KemonoSession[] }) {
  const [holder, setHolder] = useState<number | null>(null);
  const held = sessions.find(({ room }) => room.seat === holder);
  const withNews = sessions.filter(unreadFinding);
  const awaited = sessions.find(urgentPrompt) ?? withNews[0];
  const cover = () => setHolder(null);
  const mustPassOn = held && awaited && awaited !== held && viewOf(held).ask;
  if (mustPassOn) cover();
  if (held && !mustPassOn) return <InHand key={holder} session={held} onCover={cover} />;
  return <OnTheTable sessions={sessions} awaited={awaited} onTake={setHolder} />;
}

/** The session with no seat, so that nothing secret can be shown or opened. */
export const covered = (session: KemonoSession): KemonoSession => ({
  ...session,
  room: { ...session.room, seat: null, legal: [] },
});

const nameOf = (session: KemonoSession) => seatName(session, session.room.seat ?? 0);

function InHand({ session: held, onCover }: { session: KemonoSession; onCover(): void }) {
  const act = (...steps: string[]) => {
    held.act(...steps);
    if (steps.includes("ready")) onCover();
  };
  const session = { ...held, act };
  return (
    <RoundLayout session={session}>
      <PlayerTools session={session} />
      <div class="row even">
        {["ready", "pass"].some((step) => held.room.legal.includes(step)) && (
          <AgreeButtons session={session} />
        )}
        <Button kind={viewOf(held).ballot ? "primary" : ""} icon="phone" onClick={onCover}>
          {t(`${nameOf(held)}はおわり。かくす`, `${nameOf(held)} is done: cover it`)}
        </Button>
      </div>
    </RoundLayout>
  );
}

function OnTheTable(props: {
  sessions: KemonoSession[];
  awaited: KemonoSession | undefined;
  onTake(seat: number | null): void;
}) {
  const { sessions, awaited, onTake } = props;
  const [asked, ask] = useState<number | "voter" | null>(null);
  const first = sessions[0];
  if (!first) return null;
  const taking = sessions.find(({ room }) => room.seat === asked);
  const voters = sessions.filter((session) => viewOf(session).ballot);
  const mayMoveOn = sessions.filter(({ room }) => room.legal.includes("move on"));
  const moveOn = () => {
    for (const session of mayMoveOn) session.act("move on");
  };
  const nameButton = (session: KemonoSession) => (
    <Button key={session.room.seat} onClick={() => ask(session.room.seat)}>
      {nameOf(session)}
    </Button>
  );
  return (
    <RoundLayout session={covered(first)}>
      {awaited ? (
        <>
          {voters.length > 0 && (
            <Button kind="quiet" onClick={() => ask("voter")}>
              {t("投票をやり直す", "Change a vote")}
            </Button>
          )}
          <Button kind="primary passing" icon="phone" onClick={() => ask(awaited.room.seat)}>
            {t(`${nameOf(awaited)}にわたす`, `Pass it to ${nameOf(awaited)}`)}
          </Button>
        </>
      ) : (
        <>
          <p class="small">
            {viewOf(first).phase === "skills"
              ? t("手札を見る人、スキルを使う人は？", "Who wants to look, or use a skill?")
              : t("手札を見る人は？", "Who wants to look?")}
          </p>
          <div class="holders">
            {sessions.map(nameButton)}
            {mayMoveOn.length > 0 && (
              <Button kind="all fine-print" step="move on" onClick={moveOn}>
                {t("全員賛成で 次へ", "All agree: move on")}
              </Button>
            )}
          </div>
        </>
      )}
      {asked === "voter" && (
        <Dialog title={t("だれがやり直しますか？", "Whose vote?")} onClose={() => ask(null)}>
          <div class="choices">{voters.map(nameButton)}</div>
        </Dialog>
      )}
      {taking && (
        <Dialog
          title={t("ほかの人は見ないでね", "Everyone else, look away")}
          onClose={() => ask(null)}
        >
          <Button kind="primary passing" onClick={() => onTake(taking.room.seat)}>
            {t(`わたしは${nameOf(taking)}です`, `I am ${nameOf(taking)}`)}
          </Button>
          {/* This lies where the last tap fell, so that even a slow second tap shows nothing. */}
          <Button kind="not-yet" onClick={() => ask(null)}>
            {t("まだわたしていない", "Not yet")}
          </Button>
        </Dialog>
      )}
    </RoundLayout>
  );
}
