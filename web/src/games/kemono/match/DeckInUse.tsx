import { useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { tally } from "../../../ui/tally";
import { Card, Chip } from "../cards/Card";
import { viewOf } from "../lookup";
import type { KemonoSession } from "../types";

/** The role cards in use, which are public. */
export function DeckInUse({ session }: { session: KemonoSession }) {
  const [open, setOpen] = useState(false);
  const cards = tally(viewOf(session).deck);
  const title = t("使っている役職カード", "The deck in use");
  return (
    <>
      <Button kind="deck quiet" onClick={() => setOpen(true)}>
        <span class="unseen-text">{title}</span>
        {cards.map(([card, copies]) => (
          <span key={card}>
            <Chip guide={session.guide} id={card} />
            <small>×{copies}</small>
          </span>
        ))}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ul class="spread-out">
            {cards.map(([card, copies]) => (
              <li key={card}>
                <Card guide={session.guide} id={card} />×{copies}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
