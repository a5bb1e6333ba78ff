import { pairOf, read, say, wordIn } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import { moveOnLabel } from "./Actions";
import { handMoveText } from "./moves";
import { cardName, positions, skillName, viewOf } from "./words";

/** A step that could be made at this table, in words. */
export function stepText(table: Table, step: string): string {
  const [verb, subject = "", ...seats] = step.split(" ");
  const { ask } = viewOf(table);
  const picking = (card: string) =>
    ask?.purpose === "discard"
      ? say(`${card}を捨てる`, `Discard: ${card}`)
      : say(`${card}のカードを選ぶ`, `Pick: ${card}`);
  switch (verb) {
    case "use": {
      const skill = skillName(table, subject);
      const whom = pairOf(seats.map((seat) => seatName(table, Number(seat))));
      return whom
        ? say(`${whom}に「${skill}」を使う`, `Use ${skill} on ${whom}`)
        : say(`「${skill}」を使う`, `Use ${skill}`);
    }
    case "pick":
      return picking(cardName(table, subject));
    case "touch":
      return picking(wordIn(positions, subject));
    case "choose": {
      const option = ask?.options[Number(subject) - 1];
      return option ? read(option) : subject;
    }
    case "hand":
      return handMoveText(table, step);
    case "vote": {
      const name = seatName(table, Number(subject));
      return say(`${name}に投票する`, `Point at ${name}`);
    }
    case "abstain":
      return say("投票しない", "Abstain");
    case "ready":
      return say("手札を見てから「準備OK」を押す", "Look at your hand, then tap Ready");
    case "pass":
      return say("パス", "Pass");
    default:
      return moveOnLabel(table);
  }
}
