import { addressOf } from "../shell/address";
import { Choice } from "../shell/fields";
import { count, say } from "../shell/language";
import type { RoomTable } from "../shell/table";
import { hostOnly } from "./options";

const DAYS = [1, 7, 30, 365];

/** The room's finished matches, and how long they are kept. */
export function Records({ table }: { table: RoomTable }) {
  const { room, card } = table;
  const numbers = Array.from({ length: room.match }, (_, at) => room.match - at);
  const shown = (days: number | null) =>
    days ? count(days, "日", "day") : say("ずっと", "For ever");
  const isShorter = (days: number | null) => days !== null && days < (card.most_days ?? Infinity);
  const among = [...new Set([...DAYS, room.keep_days])].filter(isShorter);
  return (
    <details>
      <summary>{say("記録とリプレイ", "Records and replays")}</summary>
      <Choice
        value={isShorter(room.keep_days) ? room.keep_days : null}
        among={[...among, null].map((days) => [days, shown(days ?? card.most_days)])}
        why={hostOnly(table)}
        onChange={(days) => table.ask("PUT", "/keep", { days })}
      >
        {say(
          "最後に使ってから、部屋と記録を残す長さ",
          "Keep the room and its records, after its last use",
        )}
      </Choice>
      <div class="choices">
        {numbers.map((number) => (
          <a
            key={number}
            class="button"
            href={addressOf({ room: card.room, replay: String(number) })}
          >
            {say(`第${number}ゲーム`, `Match ${number}`)}
          </a>
        ))}
      </div>
    </details>
  );
}
