import { useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { placeName } from "../text/names";
import type { KemonoEvent, KemonoSession, Place } from "../types";
import { StatementDialog } from "./Statements";

interface Look {
  place: Place;
  cards: string[];
}

/** What the viewer saw at each place, in the events up to the next skill. */
export function looksIn(events: KemonoEvent[]): Look[] {
  const seen = new Map<Place, string[]>();
  for (const event of events) {
    if (event.kind === "used") break;
    if (event.kind === "seen" && event.by !== null && event.card)
      seen.set(event.place, [...(seen.get(event.place) ?? []), event.card]);
  }
  return [...seen].map(([place, cards]) => ({ place, cards: cards.slice(0, 2) }));
}

/** Tells the table of a look. The others get the same statement, whether it is true or not. */
export function Report({ session, place, cards }: Look & { session: KemonoSession }) {
  const [isLying, setLying] = useState(false);
  const [isTold, setTold] = useState(false);
  const say = (statement: string) => {
    session.say(statement);
    setTold(true);
  };
  const whyDisabled = isTold && t("もう話しました", "You have told them");
  return (
    <div class="row even report small">
      <span>{placeName(session, place)}</span>
      <Button whyDisabled={whyDisabled} onClick={() => say(["saw", place, ...cards].join(" "))}>
        {t("そのまま話す", "Tell the truth")}
      </Button>
      <Button whyDisabled={whyDisabled} onClick={() => setLying(true)}>
        {t("うそをつく", "Tell a lie")}
      </Button>
      {isLying && (
        <StatementDialog
          session={{ ...session, say }}
          saw={place}
          onClose={() => setLying(false)}
        />
      )}
    </div>
  );
}
