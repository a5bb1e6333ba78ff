import { t } from "../../i18n/language";
import type { GameUi } from "../gameUi";
import { CardList } from "./cards/CardList";
import { Helper } from "./helper/Helper";
import { Setup } from "./lobby/Setup";
import { spotsLies } from "./match/Claim";
import { Round } from "./match/Round";
import { urgentPrompt } from "./match/urgentPrompt";
import { profile } from "./profile";
import { Miniature } from "./stage/Miniature";
import { refusals } from "./text/refusals";
import { statementText } from "./text/statements";
import { statementIn } from "./text/typedStatements";
import type { Kemono } from "./types";
import "./cards/cards.css";
import "./match/round.css";
import "./match/seats.css";
import "./match/skills.css";
import "./match/foot.css";
import "./match/landscape.css";
import "./match/lesson.css";
import "./match/speech.css";
import "./reveal/reveal.css";
import "./stage/stage.css";
import "./stage/tv.css";

export const kemono: GameUi<Kemono> = {
  ...profile,
  takesTurns: false,
  concessions: false,
  ownDecks: false,
  sharedDeviceNote: () =>
    t(
      "人がかわるたびに、ひみつはかくれます。タイマーは使いません。",
      "You pass it round. Secrets are covered between players, and the timers are turned off.",
    ),
  refusals,
  botNames: { honest: { ja: "しょうじき", en: "honest" } },
  statementText,
  statementIn,
  quickStartBots: 4,
  settings: [spotsLies],
  urgentPrompt,
  Setup,
  Match: Round,
  Miniature,
  CardList,
  Helper,
  loadEditor: () => import("./workshop/editor"),
};
