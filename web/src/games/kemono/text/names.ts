import { fill, hasTerm, localize, t, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { roleCard, skillCard } from "../lookup";
import type { Identity, KemonoGuide, KemonoSession, Place, RoleCard } from "../types";
import { markers, places, positions, roles, signs, terms } from "./words";

export const isSign = (marker: string) => hasTerm(signs, marker);

export const markerName = (marker: string) => termIn({ ...signs, ...markers }, marker);

export const nameOf = (card: RoleCard) => t(card.name, card.name_en || card.name);

export function cardName(guide: KemonoGuide, id: string): string {
  const card = roleCard(guide, id);
  return card ? nameOf(card) : id;
}

export function skillName(guide: KemonoGuide, id: string): string {
  const skill = skillCard(guide, id);
  return skill ? localize(skill.name) : id;
}

export const roleName = (role: Identity["role"], sign: Identity["sign"]) =>
  fill(terms.identity, { role: localize(roles[role]), sign: localize(signs[sign]) });

export function placeName(session: KemonoSession, place: Place): string {
  if (place === "discards") return localize(places.discards);
  if (typeof place === "string")
    return fill(places["centre-position"], { position: localize(positions[place]) });
  if (place === session.room.seat && session.mode !== "replay")
    return localize(places["your-hand"]);
  return fill(places.hand, { name: seatName(session, place) });
}
