import { useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { viewOf } from "../lookup";
import { statementText } from "../text/statements";
import type { KemonoSession } from "../types";
import { Hand } from "./Hand";
import { History } from "./History";

export function Notebook({ session }: { session: KemonoSession }) {
  const [open, setOpen] = useState(false);
  const { seat } = viewOf(session);
  return (
    <>
      <Button kind="stacked" icon="notebook" onClick={() => setOpen(true)}>
        {t("メモ帳", "Notebook")}
      </Button>
      {open && (
        <Dialog
          title={
            seat === null
              ? t("これまでに起きたこと", "What has happened")
              : t("ひみつのメモ帳", "Your private notebook")
          }
          onClose={() => setOpen(false)}
        >
          {seat !== null && <Hand session={session} />}
          <History session={session} />
          <Claims session={session} />
        </Dialog>
      )}
    </>
  );
}

/** Each player's statements, listed together so that a changed claim stands out. */
function Claims({ session }: { session: KemonoSession }) {
  const { lineup, talk, match } = session.room;
  const said = talk.filter((remark) => remark.kind === "statement" && remark.match === match);
  if (said.length === 0) return null;
  return (
    <section class="small">
      <h3>{t("みんなの発言（本当とはかぎりません）", "What people said, true or not")}</h3>
      {lineup.map(({ id }, seat) => {
        const own = said
          .filter(({ by }) => by.id === id)
          .map(({ text }) => statementText(session, text));
        return (
          own.length > 0 && (
            <div key={id}>
              <strong>{seatName(session, seat)}</strong>
              {own.map((line, at) => own.lastIndexOf(line) === at && <p key={line}>{line}</p>)}
            </div>
          )
        );
      })}
    </section>
  );
}
