import { useEffect, useReducer } from "preact/hooks";
import { games } from "../games";
import { Door } from "../room/Door";
import { Lesson } from "../study/Lesson";
import { ReplayOfFile, ReplayOfMatch } from "../study/Replay";
import { here } from "./address";
import { loadReadings, wantsFurigana } from "./furigana";
import { Home } from "./Home";
import { language } from "./language";
import { useLoaded } from "./loading";
import { attempt, Notices } from "./Notices";
import { Blank } from "./Page";
import { useFreshScroll } from "./parts";

export function App() {
  const [, redraw] = useReducer((n: number, _: unknown) => n + 1, 0);
  useEffect(() => {
    for (const event of ["popstate", "preferences"]) addEventListener(event, redraw);
  }, []);
  useEffect(() => {
    if (wantsFurigana()) attempt(loadReadings().then(redraw));
  }, [wantsFurigana()]);
  useFreshScroll(location.search);
  document.documentElement.lang = language();
  document.documentElement.classList.toggle("furigana", wantsFurigana());
  return (
    <>
      <Screen key={location.search} />
      <Notices />
    </>
  );
}

function Workshop() {
  const loaded = useLoaded(() => import("../workshop/Workshop"));
  return loaded && "Workshop" in loaded ? <loaded.Workshop /> : <Blank error={loaded} />;
}

function Screen() {
  const { room, tv, replay, lesson = "", helper = "" } = here();
  const [taught, Helper] = [games.get(lesson), games.get(helper)?.Helper];
  if (["sets", "set", "deck"].some((key) => key in here())) return <Workshop />;
  if (taught) return <Lesson screens={taught} />;
  if (room && replay) return <ReplayOfMatch room={room} match={replay} />;
  if (room) return <Door code={room} tv={tv !== undefined} />;
  if (replay !== undefined) return <ReplayOfFile />;
  return Helper ? <Helper /> : <Home />;
}
