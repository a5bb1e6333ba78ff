import type { GameUi } from "../gameUi";
import { Dojo } from "./dojo/Dojo";
import { Setup } from "./lobby/Setup";
import { Match } from "./match/Match";
import { warnings } from "./match/useWarnings";
import { profile } from "./profile";
import { GameReview } from "./review/GameReview";
import { CardList } from "./tiles/TileText";
import type { Tsumi } from "./types";
import "./match/match.css";
import "./match/board.css";
import "./match/lesson.css";

export const tsumi: GameUi<Tsumi> = {
  ...profile,
  takesTurns: true,
  concessions: true,
  ownDecks: true,
  settings: [warnings],
  botNames: { greedy: { ja: "よくばり", en: "greedy" } },
  urgentPrompt: ({ room: { clock, legal, view } }) =>
    clock && legal.length > 0 ? `turn ${view?.turn}` : null,
  Setup,
  Match,
  Review: GameReview,
  CardList,
  pages: {
    dojo: Dojo,
  },
  loadEditor: () => import("./workshop/editor"),
};
