import { type Phrases, termIn } from "../../i18n/language";

const botLevels: Phrases<string> = {
  easy: { ja: "やさしい", en: "easy" },
  normal: { ja: "ふつう", en: "normal" },
  strong: { ja: "つよい", en: "strong" },
  random: { ja: "でたらめ", en: "random" },
};

export const botLevel = (bot: string, gameBots?: Phrases<string>) =>
  termIn({ ...botLevels, ...gameBots }, bot);

// The other bots are baselines for benchmarks, and can be seated only through the API.
export const LEVELS = ["easy", "normal", "strong"];
