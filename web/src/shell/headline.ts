import { listOf, say } from "./language";
import { seatName, type Table } from "./table";

/** How a finished match came out, as told to `you`, a seat or nobody in particular. */
export function headline(table: Table, you: number | null): string {
  const { result, ending, lineup } = table.room;
  const winners = result?.winners ?? [];
  if (ending === "stopped") return say("ホストが中止しました", "The host stopped the match");
  if (winners.length === 0) {
    return lineup.length === 2 ? say("引き分け", "A draw") : say("勝者なし", "Nobody wins");
  }
  const names = listOf(winners.map((winner) => seatName(table, winner)));
  return you !== null && winners.includes(you)
    ? say("あなたの勝ち！", "You win!")
    : say(`${names}の勝ち`, `${names} ${winners.length === 1 ? "wins" : "win"}`);
}
