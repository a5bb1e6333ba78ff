import { language, say } from "../shell/language";
import type { GameScreens } from "../shell/table";
import { Match } from "./Match";
import { Review } from "./Review";
import { Setup } from "./Setup";
import cover from "./scenery/cover.svg";
import { Cards } from "./TileText";
import "./match.css";
import "./board.css";

export const tsumi: GameScreens = {
  name: "tsumi",
  cover,
  title: () => say("妖怪つみつみショーギ", "Tsumi Tsumi Shogi"),
  blurb: () =>
    say(
      "2人・約15分。駒を積んで妖怪を出陣させ、サイコロで相手の王将をねらおう。",
      "2 players, about 15 minutes. Stack tiles into yokai, and roll for the enemy king.",
    ),
  rules: () =>
    language() === "ja"
      ? import("../../../docs/rules/tsumi.ja.md")
      : import("../../../docs/rules/tsumi.md"),
  takesTurns: true,
  concessions: true,
  Setup,
  Match,
  Review,
  Cards,
  ownDecks: true,
  bench: () => import("./workshop/bench"),
};
