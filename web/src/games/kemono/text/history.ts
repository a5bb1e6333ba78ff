import { fill, localize, t } from "../../../i18n/language";
import { viewOf } from "../lookup";
import type { KemonoEvent, KemonoSession } from "../types";
import { eventText } from "./events";
import { placeName } from "./names";
import { eventSentences } from "./words";

const CHANCE = -1;

export interface Line {
  text: string;
  /** The card that the line names, if any. */
  card: string | null;
  /** Whether the line tells something that not every player knows. */
  secret: boolean;
}

export interface Section {
  title: string;
  skill: string | null;
  user: number | null;
  lines: Line[];
}

/** What this player has witnessed: a section for the deal, then one for each skill. */
export function historySections(
  session: KemonoSession,
  told: "with secrets" | "in public",
): Section[] {
  let section: Section = {
    title: t("最初の手札", "The deal"),
    skill: null,
    user: null,
    lines: [],
  };
  const all = [section];
  const { history } = viewOf(session);
  for (const [at, known] of history.entries()) {
    const event = told === "in public" ? withoutSecrets(known) : known;
    const text = isTimedOutPick(event, history[at + 1])
      ? localize(eventSentences["pick-timed-out"])
      : eventText(session, event);
    if (text && event.kind === "used") {
      section = { title: text, skill: event.skill, user: event.seat, lines: [] };
      all.push(section);
    } else if (
      text &&
      event.kind === "seen" &&
      !event.card &&
      section.lines.at(-1)?.text === text
    ) {
      const both = fill(eventSentences["seen-two-secretly"], {
        place: placeName(session, event.place),
      });
      section.lines.splice(-1, 1, { text: both, card: null, secret: false });
    } else if (text && !isRepeatedByMarker(event, history[at + 1])) {
      section.lines.push({
        text,
        card: "card" in event ? event.card : null,
        secret: withoutSecrets(event) !== event,
      });
    }
  }
  return all;
}

/** The event with its secrets removed, so that a neighbour may glance at the screen. */
function withoutSecrets(event: KemonoEvent): KemonoEvent {
  if (event.kind === "told")
    return event.to !== null && event.answer ? { ...event, answer: null } : event;
  const wasShown = event.kind === "seen" && event.by === null;
  return "card" in event && event.card && !wasShown ? { ...event, card: null } : event;
}

/** Announcing a sign and then marking it says one thing twice, so one line is dropped. */
const isRepeatedByMarker = (event: KemonoEvent, next: KemonoEvent | undefined) =>
  event.kind === "told" && next?.kind === "marked" && next.marker === event.answer;

function isTimedOutPick(event: KemonoEvent, next: KemonoEvent | undefined): boolean {
  const byChance =
    next?.kind === "lifted" ? next.by === CHANCE : next?.kind === "acted" && next.actor === CHANCE;
  return event.kind === "acted" && event.action === "timeout" && byChance;
}
