import type { Phrases } from "../../shell/language";
import type { Cards, Fact, Script } from "../../wire";

// Each table is typed by the server's own vocabulary, so a word cannot be left out of its menu.

export type Effect = Script["effects"][number];

export const namings: Phrases<NonNullable<Script["naming"]>> = {
  other: ["他プレイヤーひとり", "one other player"],
  player: ["プレイヤーひとり", "one player"],
  "two-others": ["他プレイヤーふたり", "two other players"],
  two: ["プレイヤーふたり", "two players"],
  neighbour: ["となりのひとり", "a neighbour"],
};

export const people: Phrases<Fact["who"]> = {
  them: ["選んだ人", "the chosen"],
  you: ["あなた", "you"],
  first: ["ひとりめ", "the first chosen"],
  second: ["ふたりめ", "the second chosen"],
  everyone: ["全員", "everyone"],
  others: ["ほかの全員", "everyone else"],
};

export const places: Phrases<Cards["where"]> = {
  ...people,
  centre: ["中央", "the centre"],
  discards: ["捨て札", "the discards"],
};

export const pickings: Phrases<Cards["picking"]> = {
  random: ["ランダム", "at random"],
  user: ["あなたが選ぶ", "your choice"],
  holder: ["本人が選ぶ", "the holder's choice"],
  all: ["すべて", "all"],
};

/** Taking, giving and discarding are one effect to the server. */
export type Verb = Exclude<Effect["verb"], "move"> | "take" | "give" | "discard";

export const verbs: Phrases<Verb> = {
  see: ["ひそかに見る", "secretly see cards"],
  show: ["全員に見せる", "show cards to all"],
  take: ["カードを取る", "take cards"],
  give: ["カードをわたす", "give cards"],
  discard: ["カードを捨てる", "discard cards"],
  swap: ["カードを交換する", "swap cards"],
  shuffle: ["混ぜて配り直す", "shuffle and redeal"],
  learn: ["ひそかに調べる", "secretly learn a fact"],
  announce: ["調べて全員に伝える", "announce a fact"],
  signal: ["調べてマーカーで示す", "mark a fact"],
  mark: ["マーカーを置く", "put a named marker"],
  shield: ["手札を守る", "shield a hand"],
  weigh: ["票の重さを変える", "change a ballot's weight"],
  if: ["もし…なら", "if…"],
  either: ["どれかを選ぶ", "either… or…"],
  "by-hand": ["手動で解決する", "resolve by hand"],
};

export function verbOf(effect: Effect): Verb {
  if (effect.verb !== "move") return effect.verb;
  return effect.to === "you" ? "take" : effect.to === "discards" ? "discard" : "give";
}

/** What the menus show when a verb has just been chosen. */
export function freshEffect(verb: Verb, naming: Script["naming"]): Effect {
  const who = naming === null ? "you" : naming.startsWith("two") ? "first" : "them";
  const cards: Cards = { where: naming ? who : "centre", picking: "random", count: 1 };
  const own: Cards = { where: "you", picking: "user", count: 1 };
  const fact: Fact = { topic: "role", who, equals: null, other: null };
  const look = () => [freshEffect("see", naming)];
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
      // biome-ignore lint/suspicious/noThenProperty: the record's own name for it
      return { verb, fact: { ...fact, equals: "raccoon" }, then: look(), otherwise: [] };
    case "either":
      return { verb, options: [look(), [freshEffect("take", naming)]] };
    case "by-hand":
      return { verb };
    default:
      return { verb, fact };
  }
}
