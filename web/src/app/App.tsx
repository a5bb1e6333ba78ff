import { useEffect } from "preact/hooks";
import { host } from "#host";
import { games } from "../games/catalog";
import { loadReadings, wantsFurigana } from "../i18n/furigana";
import { language } from "../i18n/language";
import { addRefusals } from "../i18n/refusals";
import { addCharacters } from "../room/names";
import { RoomEntrance } from "../room/RoomEntrance";
import { Lesson } from "../room/replay/Lesson";
import { ReplayOfFile, ReplayOfMatch } from "../room/replay/Replay";
import { useLoad } from "../ui/loading";
import { attempt, Notices } from "../ui/Notices";
import { PlaceholderPage } from "../ui/Page";
import { GameSettings } from "../ui/Settings";
import { useRedraw } from "../ui/useRedraw";
import { useScrollReset } from "../ui/useScrollReset";
import { Home } from "./Home";
import { currentRoute } from "./route";

const gameSettings = [...games.values()].flatMap((game) => game.settings ?? []);
const gamePages = [...games.values()].flatMap((game) => Object.entries(game.pages ?? {}));
for (const game of games.values()) {
  addRefusals(game.refusals ?? {});
  addCharacters(game.characters ?? {});
}

export function App() {
  const redraw = useRedraw();
  useEffect(() => {
    for (const event of ["popstate", "preferences"]) addEventListener(event, redraw);
  }, []);
  useEffect(() => {
    if (wantsFurigana()) attempt(loadReadings().then(redraw));
  }, [wantsFurigana()]);
  useScrollReset(location.search);
  document.documentElement.lang = language();
  document.documentElement.classList.toggle("furigana", wantsFurigana());
  return (
    <GameSettings.Provider value={gameSettings}>
      <Screen key={location.search} />
      <Notices />
      <host.Status />
    </GameSettings.Provider>
  );
}

function Workshop() {
  const loaded = useLoad(() => import("../workshop/Workshop"));
  return loaded && "Workshop" in loaded ? <loaded.Workshop /> : <PlaceholderPage error={loaded} />;
}

function Screen() {
  const { room, tv, replay, lesson = "", helper = "" } = currentRoute();
  const [taught, Helper] = [games.get(lesson), games.get(helper)?.Helper];
  if (["sets", "set", "deck"].some((key) => key in currentRoute())) return <Workshop />;
  const GamePage = gamePages.find(([key]) => key in currentRoute())?.[1];
  if (GamePage) return <GamePage />;
  if (taught) return <Lesson game={taught} />;
  if (room && replay) return <ReplayOfMatch room={room} match={replay} />;
  if (room) return <RoomEntrance code={room} tv={tv !== undefined} />;
  if (replay !== undefined) return <ReplayOfFile />;
  return Helper ? <Helper /> : <Home />;
}
