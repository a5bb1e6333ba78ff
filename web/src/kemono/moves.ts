import { type Phrases, pairOf, say, wordIn } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import { markerName } from "./words";

export const handMoves: Phrases<string> = {
  see: ["1枚見る", "See one card"],
  "see-all": ["すべて見る", "See every card"],
  take: ["1枚取る", "Take a card"],
  swap: ["1枚ずつ交換する", "Swap a card"],
  discard: ["1枚捨てる", "Discard a card"],
  mark: ["マーカーを置く", "Put a marker"],
};

const piles: Phrases<string> = {
  centre: ["中央", "the centre"],
  discards: ["捨て札", "the discards"],
};

/** A step that begins with "hand", in words. */
export function handMoveText(table: Table, step: string, part?: "whom"): string {
  const [, verb = "", ...rest] = step.split(" ");
  if (verb === "done") return say("手動の解決をおわる", "Finish resolving by hand");
  const marker = verb === "mark" ? `${markerName(rest.shift() ?? "")} → ` : "";
  const places = rest.map((word) =>
    word in piles ? wordIn(piles, word) : seatName(table, Number(word)),
  );
  const whom = marker + pairOf(places);
  return part ? whom : wordIn(handMoves, verb) + say("：", ": ") + whom;
}
