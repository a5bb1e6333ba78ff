import { listOf, pairOf } from "../../../i18n/format";
import { fill, localize, t, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import type { KemonoEvent, KemonoSession, Place, Told } from "../types";
import { handMoveText } from "./handMoves";
import { cardName, markerName, placeName, skillName } from "./names";
import { eventSentences, roles, signs, teams, terms, topics } from "./words";

/** Null for an event that is not worth a line. */
export function eventText(session: KemonoSession, event: KemonoEvent): string | null {
  const who = (seat: number) => seatName(session, seat);
  const where = (place: Place) => placeName(session, place);
  const what = (card: string | null) =>
    card ? cardName(session.guide, card) : localize(terms["unseen-card"]);
  switch (event.kind) {
    case "used": {
      const target = (seat: number) => (seat === event.seat ? t("自分", who(seat)) : who(seat));
      const targets = pairOf(event.targets.map(target));
      const skill = skillName(session.guide, event.skill);
      return fill(eventSentences[targets ? "used-on" : "used"], {
        name: who(event.seat),
        skill,
        targets,
      });
    }
    case "acted":
      return event.action.startsWith("hand ") ? handMoveText(session, event.action) : null;
    case "dealt":
      return (
        event.card &&
        fill(eventSentences.dealt, { card: what(event.card), place: where(event.place) })
      );
    case "seen": {
      const key = event.by === null ? "shown" : event.card ? "seen" : "seen-secretly";
      return fill(eventSentences[key], { card: what(event.card), place: where(event.place) });
    }
    case "moved":
      return fill(eventSentences.moved, {
        card: what(event.card),
        place: where(event.place),
        to: where(event.to),
      });
    case "gathered":
      return fill(eventSentences.gathered, { places: listOf(event.places.map(where)) });
    case "told":
      return factText(session, event);
    case "marked":
      return fill(eventSentences.marked, {
        name: who(event.seat),
        marker: markerName(event.marker),
      });
    case "shielded":
      return fill(eventSentences.shielded, { place: where(event.seat) });
    case "weighed": {
      const { seat, weight } = event;
      return fill(eventSentences[weight === 1 ? "weighed-one" : "weighed"], {
        name: who(seat),
        weight,
      });
    }
    case "lifted":
      return null;
  }
}

function factText(session: KemonoSession, { question, answer }: Told): string {
  const { topic, seats, equals } = question;
  const subject = {
    names: pairOf(seats.map((seat) => seatName(session, seat))),
    topic: localize(topics[topic]),
  };
  if (answer === null) return fill(eventSentences["told-secretly"], subject);
  const isYes = answer === "yes";
  if (seats.length === 2)
    return fill(eventSentences[isYes ? "told-same" : "told-different"], subject);
  const word = equals ?? answer;
  const value =
    topic === "card"
      ? cardName(session.guide, word)
      : termIn<string>({ role: roles, team: teams, sign: signs }[topic], word);
  return fill(eventSentences[equals === null || isYes ? "told" : "told-not"], {
    ...subject,
    value,
  });
}
