import type { Member, Remark } from "../../../api/types";
import { allOf, pairOf } from "../../../i18n/format";
import { fill, hasTerm, language, type Phrases, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { castIdOf } from "../../../room/portraits/animals";
import type { KemonoSession, Place } from "../types";
import { voices } from "./botVoices";
import { cardName, placeName, skillName } from "./names";
import { plainVoice, positions, reasons, roles, signs, statements } from "./words";

const RETHINK = { ja: "やっぱり、{line}", en: "I've changed my mind. {line}" };
const OPINION = /^(suspect|abstain|agree)\b/;

/**
 * A quick statement, such as "saw 2 cow-rock", in words. It is worded as the viewer would say it,
 * unless the remark in which it was made is given.
 */
export function statementText(session: KemonoSession, statement: string, remark?: Remark): string {
  const { lineup, seat, talk } = session.room;
  const speaker = remark?.by ?? lineup[seat ?? -1];
  const sentences: Phrases<string> = {
    ...statements,
    rethink: RETHINK,
    ...voiceOf(speaker)?.sentences,
  };
  const [verb = "", ...rest] = statement.split(" ");
  const spoken = (sentence: string, parts: string[]) => filled(session, speaker, sentence, parts);
  const around = (key: string, values: Record<string, string>) =>
    fill(sentences[key] ?? RETHINK, values);
  if (verb === "because" || verb === "challenge")
    return around(verb, { reason: spoken(termIn(reasons, rest[0] ?? ""), rest) });
  const form = verb === "propose" && rest.length > 1 ? "propose-on" : verb;
  const line = spoken(termIn(sentences, form), [verb, ...rest]);
  return remark && changesMind(talk, remark) ? around("rethink", { line }) : line;
}

function voiceOf(speaker: Member | undefined) {
  const animal = speaker && castIdOf(speaker);
  return animal ? voices[animal] : undefined;
}

function changesMind(talk: Remark[], remark: Remark): boolean {
  const isOwnOpinion = ({ kind, by, match, text }: Remark) =>
    kind === "statement" && by.id === remark.by.id && match === remark.match && OPINION.test(text);
  if (!isOwnOpinion(remark)) return false;
  const before = talk.slice(0, talk.indexOf(remark)).filter(isOwnOpinion).pop();
  return !!before && before.text !== remark.text;
}

/** A blank such as `{card2}` names how to word which part of the statement. */
function filled(
  session: KemonoSession,
  speaker: Member | undefined,
  sentence: string,
  parts: string[],
): string {
  const { guide, room } = session;
  const own = language() === "ja" ? voiceOf(speaker)?.grammar : undefined;
  const grammar: Record<string, string> = own ? { ...own, me: own.I, my: own.I } : {};
  const voice = (word: string) => grammar[word] ?? termIn(plainVoice, word);
  const player = (part: string, pronoun: string, other = "{name}") =>
    room.lineup[Number(part)]?.id === speaker?.id
      ? voice(pronoun)
      : other.replace("{name}", () => seatName(session, Number(part)));
  // Everyone hears the same words, so no hand is called "your hand".
  const spectator = { ...session, room: { ...room, seat: null } };
  const wordings: Record<string, (first: string, rest: string[]) => string> = {
    seat: (first) => player(first, "I"),
    whom: (first) => player(first, "me"),
    whose: (first) => player(first, "my", voice("whose")),
    seats: (_, rest) => allOf(rest.map((part) => player(part, "me"))),
    role: (first) => termIn(roles, first).toLowerCase(),
    sign: (first) => termIn(signs, first),
    card: (first) => cardName(guide, first),
    cards: (_, rest) => pairOf(rest.map((id) => cardName(guide, id))),
    place: (first) => placeName(spectator, parsePlace(first)),
    skill: (first) => skillName(guide, first),
  };
  return sentence.replace(/\{([a-zI]+)(\d?)\}/g, (_, name: string, at: string) =>
    at ? (wordings[name]?.(parts[Number(at)] ?? "", parts.slice(Number(at))) ?? "") : voice(name),
  );
}

const parsePlace = (word: string): Place =>
  word === "discards" || hasTerm(positions, word) ? word : Number(word);
