import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import type { KemonoSession, Verdict } from "../types";

export function verdictText(session: KemonoSession, verdict: Verdict): string {
  const captured = listOf(verdict.captured.map((seat) => seatName(session, seat)));
  const village = verdict.peace
    ? t("アライグマのいない平和村でした。", "No raccoon: the village was at peace. ")
    : "";
  if (captured) return village + t(`${captured}が捕まりました。`, `Captured: ${captured}.`);
  return (
    village +
    (verdict.ring
      ? t("全員が1票ずつなので、だれも捕まりません。", "One vote each, so nobody is captured.")
      : t("票が入らなかったので、だれも捕まりません。", "No vote counted, so nobody is captured."))
  );
}
