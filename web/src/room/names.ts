import type { Member } from "../api/types";
import { verbatim } from "../i18n/furigana";
import { localize, t } from "../i18n/language";
import { cast, castIdOf } from "./portraits/animals";
import type { Session } from "./session";

export function memberName(member: Member): string {
  const animal = castIdOf(member);
  if (animal) return localize(cast[animal]);
  return member.bot ? member.name.replace("Bot", t("ボット", "Bot")) : verbatim(member.name);
}

export function seatName(session: Session, seat: number): string {
  const member = session.room.lineup[seat];
  return member ? memberName(member) : "";
}
