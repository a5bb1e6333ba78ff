import type { Phrases } from "../../../i18n/language";
import { places } from "../text/words";
import type { CardSelection, Fact, Script } from "../types";

// The editor's menu labels. They are typed by the schema, so tsc finds any that is missing.

export type Effect = Script["effects"][number];

export const namings: Phrases<NonNullable<Script["naming"]>> = {
  other: { ja: "他プレイヤーひとり", en: "one other player" },
  player: { ja: "プレイヤーひとり", en: "one player" },
  "two-others": { ja: "他プレイヤーふたり", en: "two other players" },
  two: { ja: "プレイヤーふたり", en: "two players" },
  neighbour: { ja: "となりのひとり", en: "a neighbour" },
};

export const people: Phrases<Fact["who"]> = {
  them: { ja: "選んだ人", en: "the chosen" },
  you: { ja: "あなた", en: "you" },
  first: { ja: "ひとりめ", en: "the first chosen" },
  second: { ja: "ふたりめ", en: "the second chosen" },
  everyone: { ja: "全員", en: "everyone" },
  others: { ja: "ほかの全員", en: "everyone else" },
};

export const areas: Phrases<CardSelection["where"]> = {
  ...people,
  centre: places.centre,
  discards: places.discards,
};

export const pickings: Phrases<CardSelection["picking"]> = {
  random: { ja: "ランダム", en: "at random" },
  user: { ja: "あなたが選ぶ", en: "your choice" },
  holder: { ja: "本人が選ぶ", en: "the holder's choice" },
  all: { ja: "すべて", en: "all" },
};

/** The server has one "move" effect for taking, giving and discarding. The menu has three. */
export type Verb = Exclude<Effect["verb"], "move"> | "take" | "give" | "discard";

export const verbs: Phrases<Verb> = {
  see: { ja: "ひそかに見る", en: "secretly see cards" },
  show: { ja: "全員に見せる", en: "show cards to all" },
  take: { ja: "カードを取る", en: "take cards" },
  give: { ja: "カードをわたす", en: "give cards" },
  discard: { ja: "カードを捨てる", en: "discard cards" },
  swap: { ja: "カードを交換する", en: "swap cards" },
  shuffle: { ja: "混ぜて配り直す", en: "shuffle and redeal" },
  learn: { ja: "ひそかに調べる", en: "secretly learn a fact" },
  announce: { ja: "調べて全員に伝える", en: "announce a fact" },
  signal: { ja: "調べてマーカーで示す", en: "mark a fact" },
  mark: { ja: "マーカーを置く", en: "put a named marker" },
  shield: { ja: "手札を守る", en: "shield a hand" },
  weigh: { ja: "票の重さを変える", en: "change a ballot's weight" },
  if: { ja: "もし…なら", en: "if…" },
  either: { ja: "どれかを選ぶ", en: "either… or…" },
  "by-hand": { ja: "手動で解決する", en: "resolve by hand" },
};

export function verbOf(effect: Effect): Verb {
  if (effect.verb !== "move") return effect.verb;
  return effect.to === "you" ? "take" : effect.to === "discards" ? "discard" : "give";
}

/** The effect that the editor starts from when a verb is chosen. */
export function defaultEffect(verb: Verb, naming: Script["naming"]): Effect {
  const who = naming === null ? "you" : naming.startsWith("two") ? "first" : "them";
  const cards: CardSelection = { where: naming ? who : "centre", picking: "random", count: 1 };
  const own: CardSelection = { where: "you", picking: "user", count: 1 };
  const fact: Fact = { topic: "role", who, equals: null, other: null };
  const look = () => [defaultEffect("see", naming)];
  switch (verb) {
    case "see":
    case "show":
      return { verb, cards };
    case "take":
    case "discard":
      return { verb: "move", cards, to: verb === "take" ? "you" : "discards" };
    case "give":
      return { verb: "move", cards: own, to: cards.where };
    case "swap":
      return { verb, cards: own, other: cards };
    case "shuffle":
      return { verb, places: [who, "centre"] };
    case "mark":
      return { verb, who, marker: "★" };
    case "shield":
      return { verb, who };
    case "weigh":
      return { verb, who, weight: 2 };
    case "if":
      // biome-ignore lint/suspicious/noThenProperty: the server names this field
      return { verb, fact: { ...fact, equals: "raccoon" }, then: look(), otherwise: [] };
    case "either":
      return { verb, options: [look(), [defaultEffect("take", naming)]] };
    case "by-hand":
      return { verb };
    default:
      return { verb, fact };
  }
}
