import { count, listOf, type Phrases, pairOf, say, wordIn } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import type { KemonoView, Told } from "../wire";
import { handMoveText } from "./moves";
import {
  cardName,
  markerName,
  type Place,
  placeName,
  roles,
  signs,
  skillName,
  teams,
  viewOf,
} from "./words";

type Event = KemonoView["history"][number];

const CHANCE = -1;

export const topics: Phrases<Told["question"]["topic"]> = {
  card: ["カード", "card"],
  role: ["役職", "role"],
  team: ["陣営", "team"],
  sign: ["じゃんけん", "sign"],
};

export interface Line {
  text: string;
  /** The card that it names. */
  card: string | null;
  /** Whether it tells what only its witnesses know. */
  secret: boolean;
}

export interface Chapter {
  title: string;
  skill: string | null;
  user: number | null;
  lines: Line[];
}

/** What this player has witnessed: the deal, then a chapter for each skill. */
export function chapters(table: Table, told: "with secrets" | "in public"): Chapter[] {
  let chapter: Chapter = {
    title: say("最初の手札", "The deal"),
    skill: null,
    user: null,
    lines: [],
  };
  const all = [chapter];
  const { history } = viewOf(table);
  for (const [at, known] of history.entries()) {
    const event = told === "in public" ? faceDown(known) : known;
    const text = leftToChance(event, history[at + 1])
      ? say("時間切れのため、ランダムに選ばれた", "Time ran out, so the pick was made at random")
      : inWords(table, event);
    if (text && event.kind === "used") {
      chapter = { title: text, skill: event.skill, user: event.seat, lines: [] };
      all.push(chapter);
    } else if (text && !repeats(event, history[at + 1])) {
      chapter.lines.push({
        text,
        card: "card" in event ? event.card : null,
        secret: faceDown(event) !== event,
      });
    }
  }
  return all;
}

/** The event as a neighbour glancing at this screen may see it. */
function faceDown(event: Event): Event {
  if (event.kind === "told")
    return event.to !== null && event.answer ? { ...event, answer: null } : event;
  const wasShown = event.kind === "seen" && event.by === null;
  return "card" in event && event.card && !wasShown ? { ...event, card: null } : event;
}

/** A sign that is announced and then marked need be told only once. */
const repeats = (event: Event, next: Event | undefined) =>
  event.kind === "told" && next?.kind === "marked" && next.marker === event.answer;

function leftToChance(event: Event, next: Event | undefined): boolean {
  const byChance =
    next?.kind === "lifted" ? next.by === CHANCE : next?.kind === "acted" && next.actor === CHANCE;
  return event.kind === "acted" && event.action === "timeout" && byChance;
}

function inWords(table: Table, event: Event): string | null {
  const who = (seat: number) => seatName(table, seat);
  const where = (place: Place) => placeName(table, place);
  const what = (card: string | null) => (card ? cardName(table, card) : say("1枚", "a card"));
  switch (event.kind) {
    case "used": {
      const [user, skill] = [who(event.seat), skillName(table, event.skill)];
      const on = pairOf(event.targets.map(who));
      return on
        ? say(`${user}が${on}に「${skill}」`, `${user} used ${skill} on ${on}`)
        : say(`${user}が「${skill}」`, `${user} used ${skill}`);
    }
    case "acted":
      return event.action.startsWith("hand ") ? handMoveText(table, event.action) : null;
    case "dealt":
      return event.card && `${what(event.card)} → ${where(event.place)}`;
    case "seen": {
      const [card, from] = [what(event.card), where(event.place)];
      if (event.by === null) return say(`${from}から${card}を公開`, `Shown from ${from}: ${card}`);
      if (!event.card)
        return say(`${from}から1枚をひそかに見た`, `Secretly looked at a card in ${from}`);
      return say(`${from}：${card}を見た`, `Seen in ${from}: ${card}`);
    }
    case "moved": {
      const [card, from, to] = [what(event.card), where(event.place), where(event.to)];
      return say(`${from}から${to}へ：${card}`, `From ${from} to ${to}: ${card}`);
    }
    case "gathered": {
      const places = listOf(event.places.map(where));
      return say(`${places}を混ぜて配り直した`, `Shuffled and dealt again: ${places}`);
    }
    case "told":
      return fact(table, event);
    case "marked": {
      const marker = markerName(event.marker);
      return say(
        `${who(event.seat)}に「${marker}」のマーカー`,
        `${who(event.seat)} is marked: ${marker}`,
      );
    }
    case "shielded":
      return say(`${where(event.seat)}は守られた`, `Shielded: ${where(event.seat)}`);
    case "weighed": {
      const votes = count(event.weight, "票", "vote");
      return say(
        `${who(event.seat)}の票は${votes}`,
        `${who(event.seat)}'s ballot counts as ${votes}`,
      );
    }
    default:
      return null;
  }
}

function fact(table: Table, { question, answer }: Told): string {
  const { topic, seats, equals } = question;
  const names = pairOf(seats.map((seat) => seatName(table, seat)));
  const value = (word: string) =>
    topic === "card"
      ? cardName(table, word)
      : wordIn({ role: roles, team: teams, sign: signs }[topic], word);
  const subject = say(`${names}の${topics[topic][0]}`, `The ${topics[topic][1]} of ${names}`);
  if (answer === null) return say(`${subject}をひそかに調べた`, `${subject} was secretly checked`);
  const yes = answer === "yes";
  if (seats.length === 2) {
    const [ja, en] = topics[topic];
    return yes
      ? say(`${names}は同じ${ja}`, `${names} have the same ${en}`)
      : say(`${names}はちがう${ja}`, `${names} do not have the same ${en}`);
  }
  if (equals === null || yes) return subject + say("は", ": ") + value(equals ?? answer);
  return subject + say(`は${value(equals)}ではない`, `: not ${value(equals)}`);
}
