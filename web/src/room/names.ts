import type { Member } from "../api/types";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import type { Session } from "./session";

export const memberName = ({ name, bot }: Member) =>
  bot ? name.replace("Bot", t("ボット", "Bot")) : verbatim(name);

export function seatName(session: Session, seat: number): string {
  const member = session.room.lineup[seat];
  return member ? memberName(member) : "";
}
