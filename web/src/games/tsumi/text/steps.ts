import { localize, t } from "../../../i18n/language";
import { stackAt, tileOf } from "../lookup";
import type { TsumiSession } from "../types";
import { tileName } from "./tiles";
import { barredReasons, terms } from "./words";

/** A legal step in words. */
export function stepText(session: TsumiSession, step: string): string {
  const [verb, subject = "", square = ""] = step.split(" ");
  const tile = tileName(session.guide, subject);
  const on = (at: string) => {
    const name = tileName(session.guide, stackAt(session, at)?.top ?? null);
    return name ? t(`${at}の${name}`, `${name} on ${at}`) : localize(terms.king);
  };
  switch (verb) {
    case "deploy":
      return t(`${tile}を${square}に出陣させる`, `Deploy ${tile} on ${square}`);
    case "promote":
      return t(`${on(square)}を${tile}にする`, `Promote ${on(square)} to ${tile}`);
    case "move":
      return t(`${on(subject)}を${square}へ動かす`, `Move ${on(subject)} to ${square}`);
    case "attack":
      return t(
        `${on(subject)}で${on(square)}を攻撃する`,
        `Attack ${on(square)} with ${on(subject)}`,
      );
    case "skill":
    case "special": {
      const ability = tileOf(session.guide, stackAt(session, subject)?.top ?? null)?.[verb];
      const name = (ability && localize(ability.name)) || t("能力", "the ability");
      return t(`${on(subject)}の「${name}」を使う`, `Use ${name}, of ${on(subject)}`);
    }
    case "tuck":
      return t(`${tile}を下に積む`, `Bury ${tile}`);
    case "shed":
    case "revive":
      return t(`${tile}を手元に戻す`, `Take ${tile} back to hand`);
    case "restore":
      return t(`${tile}を王将に戻す`, `Restore ${tile}`);
    case "target":
      return t(`${on(subject)}を選ぶ`, `Choose ${on(subject)}`);
    case "place":
      return t(`${subject}に置く`, `Place it on ${subject}`);
    case "accept":
      return t("能力を使う", "Use the ability");
    case "decline":
      return t("能力を使わない", "Decline the ability");
    default:
      return t("ターンを終える", "End the turn");
  }
}

/** The server's reason why no legal step begins with `opening`, such as "move a1". */
export function whyNot(session: TsumiSession, opening: string): string | undefined {
  const barred = session.room.hints?.barred.find((each) => each.opening === opening);
  return barred && localize(barredReasons[barred.why]);
}
