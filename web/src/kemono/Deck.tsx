import { useState } from "preact/hooks";
import { say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import { type Table, tally } from "../shell/table";
import { Card, Chip } from "./Card";
import { viewOf } from "./words";

/** The role cards in use, which are public. */
export function Deck({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const cards = tally(viewOf(table).deck);
  const title = say("使っている役職カード", "The deck in use");
  return (
    <>
      <Button kind="deck quiet" onClick={() => setOpen(true)}>
        <span class="unseen-text">{title}</span>
        {cards.map(([card, copies]) => (
          <span key={card}>
            <Chip table={table} id={card} />
            <small>×{copies}</small>
          </span>
        ))}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <ul class="spread-out">
            {cards.map(([card, copies]) => (
              <li key={card}>
                <Card table={table} id={card} />×{copies}
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}
