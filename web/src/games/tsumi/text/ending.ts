import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { viewOf } from "../lookup";
import type { TsumiSession } from "../types";

/** Why the game ended as it did. Empty while it goes on. */
export function endingText(session: TsumiSession): string {
  const { result, ending } = session.room;
  if (!result) return "";
  const [winner] = result.winners;
  if (winner === undefined) return drawText(session);
  const loser = seatName(session, 1 - winner);
  if (ending === "resigned") return t(`${loser}が降参しました`, `${loser} resigned`);
  if (ending === "timed-out") return t(`${loser}の時間が切れました`, `${loser} ran out of time`);
  return viewOf(session).sides[1 - winner]?.kings_left === 0
    ? t(`${loser}の王将がたおれました`, `${loser} has no king tile left`)
    : t(`${loser}の妖怪が6体気絶しました`, `Six of ${loser}'s yokai fainted`);
}

function drawText(session: TsumiSession): string {
  const { turn, sides } = viewOf(session);
  if (session.room.ending === "stopped")
    return t(`ターン${turn}で中止になりました`, `Stopped in turn ${turn}`);
  if (session.room.ending === "agreed")
    return t("ふたりとも引き分けに賛成しました", "Both players agreed to a draw");
  return sides.every(({ kings_left, fainted }) => kings_left === 0 || fainted.length >= 6)
    ? t("相打ち！ ふたり同時にたおれました", "Both sides fell at the same moment")
    : t(
        `上限の${turn}ターンで決着がつきませんでした`,
        `Nobody had won at the limit of ${turn} turns`,
      );
}
