import { count, listOf, type Phrases, pairOf, say, wordIn } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import type { KemonoView, Told } from "../wire";
import { cardName, markerName, placeName, roles, signs, skillName, teams, viewOf } from "./words";

type Event = KemonoView["history"][number];

const CHANCE = -1;

const topics: Phrases<Told["question"]["topic"]> = {
  card: ["カード", "card"],
  role: ["役職", "role"],
  team: ["陣営", "team"],
  sign: ["じゃんけん", "sign"],
};

/** Everything this player has witnessed, a chapter for the deal and one for each skill. */
export function Story({ table }: { table: Table }) {
  return (
    <section class="column">
      <h2>{say("これまでに起きたこと", "What has happened")}</h2>
      {chapters(table).map((chapter, at) => (
        <Chapter key={at} chapter={chapter} />
      ))}
    </section>
  );
}

/** The latest skill, kept in sight so that nobody misses what it showed them. */
export function Latest({ table }: { table: Table }) {
  const [, ...skills] = chapters(table);
  const latest = skills[skills.length - 1];
  const shown = latest && viewOf(table).phase !== "vote";
  return <div aria-live="polite">{shown && <Chapter chapter={latest} />}</div>;
}

function Chapter({ chapter: [title, ...lines] }: { chapter: string[] }) {
  return (
    <div class="chapter">
      <strong>{title}</strong>
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </div>
  );
}

function chapters(table: Table): string[][] {
  let chapter = [say("最初の手札", "The deal")];
  const all = [chapter];
  const { history } = viewOf(table);
  for (const [at, event] of history.entries()) {
    if (event.kind === "used") {
      chapter = [];
      all.push(chapter);
    }
    const line = leftToChance(event, history[at + 1])
      ? say("時間切れのため、ランダムに選ばれた", "Time ran out, so the pick was made at random")
      : told(table, event);
    if (line) chapter.push(line);
  }
  return all;
}

function leftToChance(event: Event, next: Event | undefined): boolean {
  const byChance =
    next?.kind === "lifted" ? next.by === CHANCE : next?.kind === "acted" && next.actor === CHANCE;
  return event.kind === "acted" && event.action === "timeout" && byChance;
}

function told(table: Table, event: Event): string | null {
  const who = (seat: number) => seatName(table, seat);
  const where = (place: Parameters<typeof placeName>[1]) => placeName(table, place);
  const what = (card: string | null) => (card ? cardName(table, card) : say("1枚", "a card"));
  switch (event.kind) {
    case "used": {
      const [user, skill] = [who(event.seat), skillName(table, event.skill)];
      const on = pairOf(event.targets.map(who));
      return on
        ? say(`${user}が${on}に「${skill}」`, `${user} used ${skill} on ${on}`)
        : say(`${user}が「${skill}」`, `${user} used ${skill}`);
    }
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
