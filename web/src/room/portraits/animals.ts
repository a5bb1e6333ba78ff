import type { Member } from "../../api/types";
import { hasTerm, type Phrases } from "../../i18n/language";

/** The animals that play as bots. The server names a bot after one, in English. */
export const cast = {
  goma: { ja: "ゴマ", en: "Goma" },
  kuri: { ja: "クリ", en: "Kuri" },
  toge: { ja: "トゲ", en: "Toge" },
  sasa: { ja: "ササ", en: "Sasa" },
  gonta: { ja: "ゴンタ", en: "Gonta" },
  mannen: { ja: "マンネン", en: "Mannen" },
  tsurara: { ja: "ツララ", en: "Tsurara" },
  moko: { ja: "モコ", en: "Moko" },
} satisfies Phrases<string>;

export type CastId = keyof typeof cast;

/** The portraits that people choose from. */
export const portraits = {
  frog: { ja: "カエル", en: "Frog" },
  bear: { ja: "クマ", en: "Bear" },
  pig: { ja: "ブタ", en: "Pig" },
  koala: { ja: "コアラ", en: "Koala" },
  chick: { ja: "ヒヨコ", en: "Chick" },
  lion: { ja: "ライオン", en: "Lion" },
  mouse: { ja: "ネズミ", en: "Mouse" },
  hippo: { ja: "カバ", en: "Hippo" },
} satisfies Phrases<string>;

export function castIdOf({ name, bot }: Pick<Member, "name" | "bot">): CastId | null {
  const id = name.toLowerCase();
  return bot && hasTerm(cast, id) ? id : null;
}
