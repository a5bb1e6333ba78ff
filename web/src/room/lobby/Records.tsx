import { urlOf } from "../../app/route";
import { count } from "../../i18n/format";
import { t } from "../../i18n/language";
import { Select } from "../../ui/fields";
import { attempt } from "../../ui/Notices";
import type { RoomSession } from "../session";
import { hostOnly } from "./options";

const DAYS = [1, 7, 30, 365];

/** The room's finished matches, and how long they are kept. */
export function Records({ session }: { session: RoomSession }) {
  const { room, info } = session;
  const numbers = Array.from({ length: room.match }, (_, at) => room.match - at);
  const shown = (days: number | null) =>
    days ? count(days, "日", "day") : t("ずっと", "For ever");
  const isShorter = (days: number | null) => days !== null && days < (info.most_days ?? Infinity);
  const among = [...new Set([...DAYS, room.keep_days])].filter(isShorter);
  return (
    <details>
      <summary>{t("記録とリプレイ", "Records and replays")}</summary>
      <Select
        value={isShorter(room.keep_days) ? room.keep_days : null}
        choices={[...among, null].map((days) => [days, shown(days ?? info.most_days)])}
        whyDisabled={hostOnly(session)}
        onChange={(days) => attempt(session.api.setKeepDays(days))}
      >
        {t(
          "最後に使ってから、部屋と記録を残す長さ",
          "Keep the room and its records, after its last use",
        )}
      </Select>
      <div class="choices">
        {numbers.map((number) => (
          <a key={number} class="button" href={urlOf({ room: info.room, replay: String(number) })}>
            {t(`第${number}ゲーム`, `Match ${number}`)}
          </a>
        ))}
      </div>
    </details>
  );
}
