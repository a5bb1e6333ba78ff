import { listOf } from "../../i18n/format";
import { t } from "../../i18n/language";
import { seatName } from "../names";
import type { Session } from "../session";

/** The result of a finished match, worded for the seat `you`, or for a spectator if null. */
export function headline(session: Session, you: number | null): string {
  const { result, ending, lineup } = session.room;
  const winners = result?.winners ?? [];
  if (ending === "stopped") return t("ホストが中止しました", "The host stopped the match");
  if (winners.length === 0) {
    return lineup.length === 2 ? t("引き分け", "A draw") : t("勝者なし", "Nobody wins");
  }
  const names = listOf(winners.map((winner) => seatName(session, winner)));
  return you !== null && winners.includes(you)
    ? t("あなたの勝ち！", "You win!")
    : t(`${names}の勝ち`, `${names} ${winners.length === 1 ? "wins" : "win"}`);
}
