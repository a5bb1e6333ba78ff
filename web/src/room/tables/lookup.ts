import type { Table, Tournament } from "../../api/types";
import { listOf } from "../../i18n/format";
import { t } from "../../i18n/language";
import { memberName } from "../names";
import type { RoomSession } from "../session";

/** The table at which someone on this device is now playing. */
export const ownTable = (sessions: RoomSession[]) =>
  sessions[0]?.room.tables.find(
    ({ ending, members }) => !ending && sessions.some(({ room }) => members.includes(room.you)),
  );

export const entrantOf = (tournament: Tournament, member: number) =>
  tournament.entrants.find(({ id }) => id === member);

export function entrantName(tournament: Tournament, member: number): string {
  const entrant = entrantOf(tournament, member);
  return entrant ? memberName(entrant) : "";
}

export function roundName({ format, rounds }: Tournament, round: number): string {
  if (format === "swiss")
    return t(`第${round}回戦（全${rounds}回戦）`, `Round ${round} of ${rounds}`);
  if (round === rounds) return t("決勝", "The final");
  return round === rounds - 1 ? t("準決勝", "Semi-finals") : t(`${round}回戦`, `Round ${round}`);
}

export const playersText = ({ lineup }: Pick<Table, "lineup">) =>
  lineup.length === 2
    ? lineup.map(memberName).join(t(" 対 ", " v "))
    : listOf(lineup.map(memberName));

export function resultText(match: Pick<Table, "lineup" | "winners" | "ending">): string {
  const { lineup, winners, ending } = match;
  const names = lineup.filter(({ id }) => winners.includes(id)).map(memberName);
  if (!ending) return t("プレイ中", "Playing");
  if (ending === "stopped") return t("中止", "Stopped");
  if (names.length > 0) return t(`${listOf(names)}の勝ち`, `${listOf(names)} won`);
  return lineup.length === 2 ? t("引き分け", "A draw") : t("勝者なし", "Nobody won");
}
