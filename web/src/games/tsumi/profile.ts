import { language, t } from "../../i18n/language";
import type { GameProfile } from "../gameUi";
import cover from "./scenery/cover.svg";

export const profile: GameProfile = {
  name: "tsumi",
  cover,
  title: () => t("妖怪つみつみショーギ", "Tsumi Tsumi Shogi"),
  blurb: () =>
    t(
      "2人・約15分。駒を積んで妖怪を出陣させ、サイコロで相手の王将をねらおう。",
      "2 players, about 15 minutes. Stack tiles into yokai, and roll for the enemy king.",
    ),
  rulePages: () => import("./rules/pages"),
  rules: () =>
    language() === "ja"
      ? import("../../../../docs/rules/tsumi.ja.md")
      : import("../../../../docs/rules/tsumi.md"),
};
