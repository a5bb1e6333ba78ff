import type { GameUi } from "../gameUi";
import { GameReview } from "./coach/GameReview";
import { Dojo } from "./dojo/Dojo";
import { DojoMatch } from "./dojo/DojoMatch";
import { QuickStart } from "./dojo/QuickStart";
import { RANKS } from "./dojo/ranks";
import { Setup } from "./lobby/Setup";
import { Miniature } from "./match/Miniature";
import { throwing } from "./match/useThrow";
import { warnings } from "./match/useWarnings";
import { profile } from "./profile";
import { PuzzleListPage } from "./puzzles/PuzzleListPage";
import { PuzzlePage } from "./puzzles/PuzzlePage";
import { CardList } from "./tiles/TileText";
import type { Tsumi } from "./types";
import "./match/match.css";
import "./match/sides.css";
import "./match/panel.css";
import "./match/tile-text.css";
import "./match/landscape.css";
import "./match/board.css";
import "./match/tower.css";
import "./match/die.css";
import "./match/effects.css";
import "./match/lesson.css";

export const tsumi: GameUi<Tsumi> = {
  ...profile,
  takesTurns: true,
  concessions: true,
  ownDecks: true,
  settings: [warnings, throwing],
  botNames: { greedy: { ja: "よくばり", en: "greedy" } },
  characters: Object.fromEntries(RANKS.map(({ bot, name }) => [bot, name])),
  urgentPrompt: ({ room: { clock, legal, view } }) =>
    clock && legal.length > 0 ? `turn ${view?.turn}` : null,
  Setup,
  Match: DojoMatch,
  Miniature,
  QuickStart,
  Review: GameReview,
  CardList,
  pages: {
    dojo: Dojo,
    puzzle: PuzzlePage,
    puzzles: PuzzleListPage,
  },
  loadEditor: () => import("./workshop/editor"),
};
