import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useRedraw } from "../../../ui/useRedraw";
import { Card } from "../cards/Card";
import { viewOf } from "../lookup";
import { historySections } from "../text/history";
import type { KemonoSession } from "../types";
import { Hand } from "./Hand";
import { HistorySection } from "./History";
import { looksIn, Report } from "./Report";
import { markRead, readPosition } from "./readPositions";
import { urgentPrompt } from "./urgentPrompt";

/** The first of the player's own resolved skills whose secrets they have not been shown. */
export function unreadFinding(session: KemonoSession) {
  const { seat, ask } = viewOf(session);
  const finished = historySections(session, "with secrets").slice(0, ask ? -1 : undefined);
  const own = finished.filter(
    ({ user, lines }) => user === seat && lines.some(({ secret }) => secret),
  );
  const position = readPosition(session, "findings", own.length);
  const section = own[position];
  return section && { section, position };
}

/** Shows a player what their own skill revealed. It waits while they have a pick or a vote. */
export function Findings({ session }: { session: KemonoSession }) {
  const redraw = useRedraw();
  const { seat, history } = viewOf(session);
  const unread = unreadFinding(session);
  if (!unread || urgentPrompt(session)) return null;
  const { section, position } = unread;
  const used = history.findIndex((event) => event.kind === "used" && event.skill === section.skill);
  const movedMine = history
    .slice(used)
    .some((event) => event.kind === "moved" && [event.place, event.to].includes(seat ?? -1));
  const looks = looksIn(history.slice(used + 1));
  const mayReport = session.mode === "play" && !session.room.silent;
  const close = () => {
    markRead(session, "findings", position + 1);
    redraw();
  };
  return (
    <Dialog title={t("あなただけが知っていること", "For your eyes only")} onClose={close}>
      {!movedMine && (
        <div class="row found">
          {section.lines.map(
            ({ card }, at) => card && <Card key={at} guide={session.guide} id={card} />,
          )}
        </div>
      )}
      <HistorySection session={session} section={section} />
      {movedMine && <Hand session={session} />}
      {mayReport &&
        looks.map(({ place, cards }) => (
          <Report key={place} session={session} place={place} cards={cards} />
        ))}
      <Button kind="primary" onClick={close}>
        {t("おぼえた（メモ帳にも残ります）", "Got it (it stays in the notebook)")}
      </Button>
    </Dialog>
  );
}
