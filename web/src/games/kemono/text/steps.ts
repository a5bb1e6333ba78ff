import { pairOf } from "../../../i18n/format";
import { localize, t, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { viewOf } from "../lookup";
import type { KemonoSession } from "../types";
import { handMoveText } from "./handMoves";
import { cardName, skillName } from "./names";
import { positions } from "./words";

/** A legal step in words. */
export function stepText(session: KemonoSession, step: string): string {
  const [verb, subject = "", ...seats] = step.split(" ");
  const { ask } = viewOf(session);
  const picking = (card: string) =>
    ask?.purpose === "discard"
      ? t(`${card}を捨てる`, `Discard: ${card}`)
      : t(`${card}のカードを選ぶ`, `Pick: ${card}`);
  switch (verb) {
    case "use": {
      const skill = skillName(session.guide, subject);
      const whom = pairOf(seats.map((seat) => seatName(session, Number(seat))));
      return whom
        ? t(`${whom}に「${skill}」を使う`, `Use ${skill} on ${whom}`)
        : t(`「${skill}」を使う`, `Use ${skill}`);
    }
    case "pick":
      return picking(cardName(session.guide, subject));
    case "touch":
      return picking(termIn(positions, subject));
    case "choose": {
      const option = ask?.options[Number(subject) - 1];
      return option ? localize(option) : subject;
    }
    case "hand":
      return handMoveText(session, step);
    case "vote": {
      const name = seatName(session, Number(subject));
      return t(`${name}に投票する`, `Point at ${name}`);
    }
    case "abstain":
      return t("投票しない", "Abstain");
    case "ready":
      return t("手札を見てから「準備OK」を押す", "Look at your hand, then tap Ready");
    case "pass":
      return t("パス", "Pass");
    default:
      return moveOnLabel(session);
  }
}

export const moveOnLabel = (session: KemonoSession) =>
  viewOf(session).phase === "skills"
    ? t("スキルの時間を終える", "Move on to talk")
    : t("投票へ進む", "Move on to the vote");
