import { say } from "./language";
import { Icon } from "./parts";
import { seatName, type Table } from "./table";

/** A seat's name, and whether its player is still there. */
export function PlayerName({ table, seat }: { table: Table; seat: number }) {
  const member = table.room.lineup[seat]?.id ?? -1;
  const covered = table.room.covered.includes(member);
  return (
    <strong class="player">
      {covered && (
        <span role="img" aria-label={say("ボットにおまかせ中", "a bot is playing for")}>
          <Icon name="bot" />
        </span>
      )}
      {!covered && table.away.includes(member) && <span class="tag">{say("るす", "away")}</span>}
      {seatName(table, seat)}
    </strong>
  );
}
