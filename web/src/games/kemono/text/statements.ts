import { pairOf } from "../../../i18n/format";
import { fill, hasTerm, localize, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import type { KemonoSession, Place } from "../types";
import { cardName, placeName } from "./names";
import { positions, roles, statements } from "./words";

/** A quick statement, such as "saw 2 cow-rock", in words. */
export function statementText(session: KemonoSession, statement: string): string {
  const [verb, subject = "", ...rest] = statement.split(" ");
  const cards = (ids: string[]) => pairOf(ids.map((id) => cardName(session.guide, id)));
  switch (verb) {
    case "role":
      return fill(statements.role, { role: termIn(roles, subject).toLowerCase() });
    case "cards":
      return fill(statements.cards, { cards: cards([subject, ...rest]) });
    case "saw": {
      // Everyone hears the same words, so no hand is called "your hand".
      const spectator = { ...session, room: { ...session.room, seat: null } };
      return fill(statements.saw, {
        place: placeName(spectator, parsePlace(subject)),
        cards: cards(rest),
      });
    }
    case "suspect":
    case "trust":
    case "ask":
      return fill(statements[verb], { name: seatName(session, Number(subject)) });
    default:
      return localize(statements.abstain);
  }
}

const parsePlace = (word: string): Place =>
  word === "discards" || hasTerm(positions, word) ? word : Number(word);
