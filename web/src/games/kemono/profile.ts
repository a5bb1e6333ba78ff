import { language, t } from "../../i18n/language";
import type { GameProfile } from "../gameUi";
import cover from "./art/cover.svg";

export const profile: GameProfile = {
  name: "kemono",
  cover,
  title: () => t("けものだーれ", "Kemono Daare"),
  blurb: () =>
    t(
      "3〜7人・約10分。まっくらなチョコパーティにひそむアライグマを、1回の投票で見つけ出そう。",
      "3–7 players, about 10 minutes. One vote to find the raccoon at a chocolate party in the dark.",
    ),
  rulePages: () => import("./rules/pages"),
  rules: () =>
    language() === "ja"
      ? import("../../../../docs/rules/kemono.ja.md")
      : import("../../../../docs/rules/kemono.md"),
};
