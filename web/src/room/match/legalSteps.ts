import { t } from "../../i18n/language";
import type { Session } from "../session";

/** The remaining words of each legal step that begins with `words`. */
export function legalAfter(session: Session, ...words: string[]): string[][] {
  return session.room.legal
    .map((step) => step.split(" "))
    .filter((step) => words.every((word, at) => step[at] === word))
    .map((step) => step.slice(words.length));
}

/** Why no step can be made now, for when the cause is not a rule of the game. */
export function whyNotNow({ mode, room }: Session): string {
  if (mode === "lesson") return t("いまはガイドのとおりに進めよう", "For now, follow the guide");
  if (mode === "replay" || room.result)
    return t("このゲームは終わっています", "This match is over");
  if (room.seat === null) return t("観戦中は操作できません", "You are watching");
  return room.paused
    ? t("一時停止中です", "The match is paused")
    : t("ほかの人を待っています", "Waiting for another player");
}
