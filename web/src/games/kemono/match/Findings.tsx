import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Card } from "../cards/Card";
import { viewOf } from "../lookup";
import { historySections } from "../text/history";
import type { KemonoSession } from "../types";
import { Hand } from "./Hand";
import { HistorySection } from "./History";
import { useReadPosition } from "./useReadPosition";

/** Shows a player what their own skill revealed, once it has been resolved. */
export function Findings({ session }: { session: KemonoSession }) {
  const { seat, ask, history } = viewOf(session);
  const finished = historySections(session, "with secrets").slice(0, ask ? -1 : undefined);
  const own = finished.filter(
    ({ user, lines }) => user === seat && lines.some(({ secret }) => secret),
  );
  const [read, setRead] = useReadPosition(session, "findings", own.length);
  const section = own[read];
  if (!section) return null;
  const used = history.findIndex((event) => event.kind === "used" && event.skill === section.skill);
  const movedMine = history
    .slice(used)
    .some((event) => event.kind === "moved" && [event.place, event.to].includes(seat ?? -1));
  const close = () => setRead(read + 1);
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
      <Button kind="primary" onClick={close}>
        {t("おぼえた（メモ帳にも残ります）", "Got it (it stays in the notebook)")}
      </Button>
    </Dialog>
  );
}
