import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { prefersReducedMotion } from "../../../ui/motion";
import { useAppended } from "../../../ui/useAppended";
import { viewOf } from "../lookup";
import { TileFace } from "../tiles/TileFace";
import type { StackView, TsumiEvent, TsumiSession } from "../types";
import { MOST_ANIMATED } from "./BoardEffects";

const STAGGER_MS = 110;

/** One tile's way between a square and a place beside the board. */
interface Trip {
  tile: string;
  kind: "knocked" | "fainted" | "flipped" | "tucked";
}

interface Flight extends Trip {
  key: string;
  isNear: boolean;
  style: Record<string, string>;
}

/** Tiles that fly off a tower to their owner's hand or fainted pile, and from the hand under one. */
export function FlyingTiles(props: {
  session: TsumiSession;
  near: number;
  board: RefObject<HTMLElement | null>;
}) {
  const { session, near, board } = props;
  const { events, events_from } = session.room;
  const [flights, setFlights] = useState<Flight[]>([]);
  // A tower that has fallen is no longer in the view.
  const stacks = useRef(viewOf(session).board);
  const earlier = stacks.current;
  stacks.current = viewOf(session).board;

  useAppended(events, events_from, (added) => {
    if (added.length > MOST_ANIMATED || prefersReducedMotion()) return;
    const table = board.current?.parentElement;
    const trips = added.flatMap((event) =>
      tripsOf(event, earlier).map((trip) => ({ event, trip })),
    );
    const started = trips.flatMap(({ event: { side, square }, trip }, at) => {
      const place = trip.kind === "fainted" ? ".counts" : ".tiles";
      const ends = [
        `[data-square="${square}"]`,
        `.side.${side === near ? "near" : "far"} ${place}`,
      ];
      const [from, to] = (trip.kind === "tucked" ? ends.reverse() : ends).map((selector) => {
        const end = table?.querySelector(selector);
        return centreOf(end?.querySelector(`[data-tile="${CSS.escape(trip.tile)}"]`) ?? end);
      });
      if (!from || !to) return [];
      const style = {
        left: `${from.x}px`,
        top: `${from.y}px`,
        "--x": `${to.x - from.x}px`,
        "--y": `${to.y - from.y}px`,
        "--spin": to.x < from.x ? "-1turn" : "1turn",
        animationDelay: `${at * STAGGER_MS}ms`,
      };
      return { ...trip, key: `${events_from + events.length} ${at}`, isNear: side === near, style };
    });
    if (started.length > 0) setFlights((flying) => [...flying, ...started]);
  });

  return flights.map((flight) => (
    <span
      key={flight.key}
      class={classes("flying", flight.kind, flight.isNear ? "near" : "far")}
      style={flight.style}
      aria-hidden="true"
      onAnimationEnd={() => setFlights((flying) => flying.filter((each) => each !== flight))}
    >
      <TileFace guide={session.guide} id={flight.tile} />
    </span>
  ));
}

function tripsOf({ kind, tile, side }: TsumiEvent, earlier: StackView[]): Trip[] {
  if (!tile) return [];
  switch (kind) {
    case "shed":
      return [{ tile, kind: "knocked" }];
    case "tuck":
      return [{ tile, kind: "tucked" }];
    case "flip":
      return [{ tile, kind: "flipped" }];
    case "faint":
    case "return": {
      const under = earlier.find((stack) => stack.side === side && stack.top === tile)?.under ?? [];
      const beneath = under.map((each): Trip => ({ tile: each, kind: "knocked" }));
      return [...beneath, { tile, kind: kind === "faint" ? "fainted" : "knocked" }];
    }
    default:
      return [];
  }
}

function centreOf(element: Element | null | undefined) {
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
