import type { Remark } from "../wire";
import { verbatim } from "./furigana";
import { say } from "./language";
import { type GameScreens, memberName, type Table } from "./table";

/** The talk as lines. A statement names seats, so those of earlier matches are left out. */
export function heardAt(table: Table, inWords: GameScreens["statement"], talk = table.room.talk) {
  function line({ kind, by, text }: Remark): string {
    const name = memberName(by);
    if (kind === "new-device") {
      return say(
        `${name}の席が別のブラウザで開かれました`,
        `${name}'s seat was opened in another browser`,
      );
    }
    const words = kind === "chat" ? verbatim(text) : inWords?.(table, text);
    return say(`${name}「${words}」`, `${name}: ${words}`);
  }
  return talk
    .filter(({ kind, match }) => kind !== "statement" || match === table.room.match)
    .map((remark) => ({ by: remark.by.id, line: line(remark) }));
}
