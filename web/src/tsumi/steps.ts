import { read, say } from "../shell/language";
import type { Table } from "../shell/table";
import { stackAt } from "./selection";
import { tileName, tileOf } from "./words";

/** A step that could be made at this table, in words. */
export function stepText(table: Table, step: string): string {
  const [verb, subject = "", square = ""] = step.split(" ");
  const tile = tileName(table, subject);
  const on = (at: string) => {
    const name = tileName(table, stackAt(table, at)?.top ?? null);
    return name ? say(`${at}の${name}`, `${name} on ${at}`) : say("王将", "the king");
  };
  switch (verb) {
    case "deploy":
      return say(`${tile}を${square}に出陣させる`, `Deploy ${tile} on ${square}`);
    case "promote":
      return say(`${on(square)}を${tile}にする`, `Promote ${on(square)} to ${tile}`);
    case "move":
      return say(`${on(subject)}を${square}へ動かす`, `Move ${on(subject)} to ${square}`);
    case "attack":
      return say(
        `${on(subject)}で${on(square)}を攻撃する`,
        `Attack ${on(square)} with ${on(subject)}`,
      );
    case "skill":
    case "special": {
      const ability = tileOf(table, stackAt(table, subject)?.top ?? null)?.[verb];
      const name = (ability && read(ability.name)) || say("能力", "the ability");
      return say(`${on(subject)}の「${name}」を使う`, `Use ${name}, of ${on(subject)}`);
    }
    case "tuck":
      return say(`${tile}を下に積む`, `Bury ${tile}`);
    case "shed":
    case "revive":
      return say(`${tile}を手元に戻す`, `Take ${tile} back to hand`);
    case "restore":
      return say(`${tile}を王将に戻す`, `Restore ${tile}`);
    case "target":
      return say(`${on(subject)}を選ぶ`, `Choose ${on(subject)}`);
    case "place":
      return say(`${subject}に置く`, `Place it on ${subject}`);
    case "accept":
      return say("能力を使う", "Use the ability");
    case "decline":
      return say("能力を使わない", "Decline the ability");
    default:
      return say("ターンを終える", "End the turn");
  }
}
