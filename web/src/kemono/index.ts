import { language, say } from "../shell/language";
import type { GameScreens } from "../shell/table";
import cover from "./art/cover.svg";
import { Cards } from "./Cards";
import { Helper } from "./helper/Helper";
import { Round } from "./Round";
import { Setup } from "./Setup";
import { statementText } from "./Statements";
import "./cards.css";
import "./round.css";
import "./seats.css";
import "./skills.css";
import "./foot.css";
import "./landscape.css";
import "./reveal.css";

export const kemono: GameScreens = {
  name: "kemono",
  cover,
  title: () => say("けものだーれ", "Kemono Daare"),
  blurb: () =>
    say(
      "3〜7人・約10分。暗闇にひそむアライグマを、1回の投票で見つけ出そう。",
      "3–7 players, about 10 minutes. One vote to find the raccoon in the dark.",
    ),
  rules: () =>
    language() === "ja"
      ? import("../../../docs/rules/kemono.ja.md")
      : import("../../../docs/rules/kemono.md"),
  takesTurns: false,
  concessions: false,
  whenShared: { timed: false },
  statement: statementText,
  Setup,
  Helper,
  Cards,
  ownDecks: false,
  bench: () => import("./workshop/bench"),
  Match: Round,
};
