import { say } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import type { KemonoView } from "../wire";
import { Chip, SkillPicture } from "./Card";
import { type Place, placeName, skillName, viewOf } from "./words";

interface Journey {
  card: string;
  stops: { place: Place; skill: string | null }[];
  /** Where it lies now; null while it is being shuffled. */
  at: Place | null;
}

/** Two copies cannot be told apart, so when one of a pair moves, either may stand for it. */
function journeysIn(history: KemonoView["history"]): Journey[] {
  const journeys: Journey[] = [];
  let skill: string | null = null;
  for (const event of history) {
    if (event.kind === "used") skill = event.skill;
    if (event.kind === "gathered") {
      for (const journey of journeys) {
        if (journey.at !== null && event.places.includes(journey.at)) journey.at = null;
      }
    }
    if ((event.kind !== "dealt" && event.kind !== "moved") || !event.card) continue;
    const [from, place] = event.kind === "moved" ? [event.place, event.to] : [null, event.place];
    const journey = journeys.find(({ card, at }) => card === event.card && at === from);
    if (journey) {
      journey.stops.push({ place, skill });
      journey.at = place;
    } else {
      journeys.push({ card: event.card, stops: [{ place, skill: null }], at: place });
    }
  }
  return journeys;
}

export function Journeys({ table }: { table: Table }) {
  const journeys = journeysIn(viewOf(table).history);
  const travelled = journeys.filter(({ stops }) => stops.length > 1);
  const inTheCentre = journeys.filter(
    ({ stops, at }) => stops.length === 1 && typeof at === "string",
  );
  const named = (place: Place) =>
    typeof place === "number" ? seatName(table, place) : placeName(table, place);
  return (
    <section class="column journeys">
      <h2>{say("カードの旅", "How the cards travelled")}</h2>
      {travelled.length === 0 && (
        <p class="small">{say("動いたカードはありません。", "No card moved.")}</p>
      )}
      {[...travelled, ...inTheCentre].map(({ card, stops }, at) => (
        <p key={at} class="row wrap">
          <Chip table={table} id={card} />
          {stops.map(({ place, skill }, stop) => (
            <span key={stop} class="row">
              {skill && <SkillPicture table={table} id={skill} />}
              {skill && <small>{skillName(table, skill)} →</small>}
              <b>{named(place)}</b>
            </span>
          ))}
        </p>
      ))}
    </section>
  );
}
