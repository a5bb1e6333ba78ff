import type { ComponentChild, ComponentChildren } from "preact";
import type { KemonoSession } from "../types";

/** A point on the table, in hundredths of its width and of its height. */
export interface Point {
  x: number;
  y: number;
}

export const MIDDLE: Point = { x: 50, y: 50 };

/** The viewer sits at the bottom, and the seats go on clockwise. */
export function seatPoint({ room }: KemonoSession, seat: number): Point {
  const angle = (2 * Math.PI * (seat - (room.seat ?? 0))) / room.lineup.length;
  return { x: 50 - 38 * Math.sin(angle), y: 49 + 36 * Math.cos(angle) };
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

export const placedAt = ({ x, y }: Point) => ({ left: `${x}%`, top: `${y}%` });

/** The players round the fondue pot. `children` lie on the table, each placed by `placedAt`. */
export function RoundTable(props: {
  session: KemonoSession;
  seatClass(seat: number): string;
  seat(seat: number): ComponentChild;
  children: ComponentChildren;
}) {
  const { session } = props;
  return (
    <div class="round-table fine-print">
      {session.room.lineup.map(({ id }, seat) => (
        <div key={id} class={props.seatClass(seat)} style={placedAt(seatPoint(session, seat))}>
          {props.seat(seat)}
        </div>
      ))}
      {props.children}
    </div>
  );
}
