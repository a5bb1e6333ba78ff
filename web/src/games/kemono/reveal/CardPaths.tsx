import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Chip, SkillPicture } from "../cards/Card";
import { viewOf } from "../lookup";
import { placeName, skillName } from "../text/names";
import type { KemonoSession, KemonoView, Place } from "../types";

interface CardPath {
  card: string;
  stops: { place: Place; skill: string | null }[];
  /** Where it lies now; null while it is being shuffled. */
  at: Place | null;
}

/** Copies of a card cannot be told apart, so a move is credited to the first that fits. */
function pathsIn(history: KemonoView["history"]): CardPath[] {
  const paths: CardPath[] = [];
  let skill: string | null = null;
  for (const event of history) {
    if (event.kind === "used") skill = event.skill;
    if (event.kind === "gathered") {
      for (const path of paths) {
        if (path.at !== null && event.places.includes(path.at)) path.at = null;
      }
    }
    if ((event.kind !== "dealt" && event.kind !== "moved") || !event.card) continue;
    const [from, place] = event.kind === "moved" ? [event.place, event.to] : [null, event.place];
    const path = paths.find(({ card, at }) => card === event.card && at === from);
    if (path) {
      path.stops.push({ place, skill });
      path.at = place;
    } else {
      paths.push({ card: event.card, stops: [{ place, skill: null }], at: place });
    }
  }
  return paths;
}

export function CardPaths({ session }: { session: KemonoSession }) {
  const paths = pathsIn(viewOf(session).history);
  const travelled = paths.filter(({ stops }) => stops.length > 1);
  const inTheCentre = paths.filter(({ stops, at }) => stops.length === 1 && typeof at === "string");
  const named = (place: Place) =>
    typeof place === "number" ? seatName(session, place) : placeName(session, place);
  return (
    <section class="column card-paths">
      <h2>{t("カードの旅", "How the cards travelled")}</h2>
      {travelled.length === 0 && (
        <p class="small">{t("動いたカードはありません。", "No card moved.")}</p>
      )}
      {[...travelled, ...inTheCentre].map(({ card, stops }, at) => (
        <p key={at} class="row wrap">
          <Chip guide={session.guide} id={card} />
          {stops.map(({ place, skill }, stop) => (
            <span key={stop} class="row">
              {skill && <SkillPicture guide={session.guide} id={skill} />}
              {skill && <small>{skillName(session.guide, skill)} →</small>}
              <b>{named(place)}</b>
            </span>
          ))}
        </p>
      ))}
    </section>
  );
}
