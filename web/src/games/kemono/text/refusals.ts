import type { Phrases } from "../../../i18n/language";
import { bans } from "./words";

/** The server's refusal codes that only this game gives. */
export const refusals: Phrases<string> = {
  ...bans,
  "deck-size": {
    ja: "役職カードは「人数×2＋3」枚にしてください",
    en: "The role deck needs two cards a player, and three more",
  },
  "bad-round": {
    ja: "手札か投票がまちがっています",
    en: "The hands or the votes are not possible",
  },
};
