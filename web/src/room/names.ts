import type { Member } from "../api/types";
import { verbatim } from "../i18n/furigana";
import { localize, type Phrases, t } from "../i18n/language";
import { cast, castIdOf } from "./portraits/animals";
import type { Session } from "./session";

const characters: Phrases<string> = {};

export const addCharacters = (added: Phrases<string>) => Object.assign(characters, added);

export function memberName(member: Member): string {
  const animal = castIdOf(member);
  if (animal) return localize(cast[animal]);
  const character = characters[member.bot ?? ""];
  if (character) return localize(character);
  return member.bot ? member.name.replace("Bot", t("ボット", "Bot")) : verbatim(member.name);
}

export function seatName(session: Session, seat: number): string {
  const member = session.room.lineup[seat];
  return member ? memberName(member) : "";
}
