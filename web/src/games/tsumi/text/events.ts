import { listOf } from "../../../i18n/format";
import { fill, hasTerm, localize } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { tileOf } from "../lookup";
import type { TsumiEvent, TsumiSession } from "../types";
import { changeText, tileName } from "./tiles";
import { eventSentences, faces, obstacles, terms } from "./words";

/** What an ability does. These are set in, under the line that names it. */
const CONSEQUENCES = [
  "damage",
  "heal",
  "shift",
  "return",
  "revive",
  "restore",
  "change",
  "again",
  "unaffected",
];

/** An attack's roll as its sum, such as "2 + 1 = 3 ≥ 3". */
export function sumOf({ face, attack, defence }: TsumiEvent): string {
  if (!face) return "";
  const bonus = Number(face);
  if (attack === null || defence === null || Number.isNaN(bonus)) return localize(faces[face]);
  const total = attack + bonus;
  return `${attack} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} = ${total} ${total < defence ? "<" : "≥"} ${defence}`;
}

/** Events as lines. A roll shares a line with its damage, and so do the tiles of one draw. */
export function logLines(session: TsumiSession, near: number, events: TsumiEvent[]): string[] {
  const lines: string[] = [];
  let before: TsumiEvent | undefined;
  for (const event of events) {
    const line = eventText(session, near, event);
    if (line === null) continue;
    if (event.kind === "draw" && before?.kind === "draw" && before.side === event.side) {
      lines.push(listOf([lines.pop() ?? "", tileName(session.guide, event.tile)]));
    } else if (event.kind === "faint" || (event.kind === "damage" && before?.kind === "hit")) {
      lines.push(`${lines.pop() ?? ""} ${line}`);
    } else {
      lines.push(CONSEQUENCES.includes(event.kind) ? `→ ${line}` : line);
    }
    before = event;
  }
  return lines;
}

/** Null for an event that is not worth a line. */
function eventText(session: TsumiSession, near: number, event: TsumiEvent): string | null {
  const { kind, side, square, to, amount, face, stat, last_turn, why } = event;
  if (!hasTerm(eventSentences, kind)) return null;
  const tile = tileOf(session.guide, event.tile);
  const isAbility = kind === "skill" || kind === "special";
  const ability = isAbility && tile?.[kind];
  if (isAbility && !ability) return null;
  // The mark points the way that its owner's tiles do on the board.
  const mark = kind === "draw" ? "" : side === near ? "▲" : "▽";
  return fill(eventSentences[kind], {
    name: seatName(session, side),
    tile: mark + tileName(session.guide, event.tile),
    target: tileName(session.guide, event.target) || localize(terms.king),
    base: tile?.promotes_from ? localize(tile.promotes_from) : "",
    ability: ability ? localize(ability.name) || localize(ability.text) : "",
    roll: face && kind === "fortune" ? localize(faces[face]) : sumOf(event),
    square,
    to,
    amount,
    change: stat && changeText({ stat, amount }),
    until: fill(terms[last_turn === null ? "for-good" : "until-turn"], { turn: last_turn }),
    why: why && localize(obstacles[why]),
  });
}
