import { t } from "../../i18n/language";
import { Icon } from "../../ui/Icon";
import { seatName } from "../names";
import type { Session } from "../session";

/** A seat's name, and whether its player is still there. */
export function PlayerName({ session, seat }: { session: Session; seat: number }) {
  const member = session.room.lineup[seat]?.id ?? -1;
  const covered = session.room.covered.includes(member);
  return (
    <strong class="player">
      {covered && (
        <span role="img" aria-label={t("ボットにおまかせ中", "a bot is playing for")}>
          <Icon name="bot" />
        </span>
      )}
      {!covered && session.away.includes(member) && <span class="tag">{t("るす", "away")}</span>}
      {seatName(session, seat)}
    </strong>
  );
}
