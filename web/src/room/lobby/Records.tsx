import type { ListedMatch } from "../../api/types";
import { urlOf } from "../../app/route";
import { games } from "../../games/catalog";
import { count, dayOf, timeOf } from "../../i18n/format";
import { language, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Select } from "../../ui/fields";
import { useOptionalLoad } from "../../ui/loading";
import { attempt } from "../../ui/Notices";
import { download } from "../../ui/share";
import { memberName } from "../names";
import type { RoomSession } from "../session";
import { playersText, resultText } from "../tables/lookup";
import { hostOnly } from "./options";

const DAYS = [1, 7, 30, 365];

/** The room's finished matches, and how long they are kept. */
export function Records({ session }: { session: RoomSession }) {
  const { room, info } = session;
  const shown = (days: number | null) =>
    days ? count(days, "日", "day") : t("ずっと", "For ever");
  const isShorter = (days: number | null) => days !== null && days < (info.most_days ?? Infinity);
  const among = [...new Set([...DAYS, room.keep_days])].filter(isShorter);
  return (
    <Collapsible kind="records" title={t("記録とリプレイ", "Records and replays")}>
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
      <Evenings session={session} />
    </Collapsible>
  );
}

function Evenings({ session: { room, info, api } }: { session: RoomSession }) {
  const endings = room.tables.map(({ ending }) => ending);
  const evenings = useOptionalLoad(api.results, `${room.match} ${endings}`);
  if (!evenings?.length) return null;
  const save = () =>
    attempt(
      api.resultsFile(language()).then((file) => download(file, `kemonoke-${info.room}.csv`)),
    );
  return (
    <>
      <Button icon="download" onClick={save}>
        {t("結果を CSV で保存", "Download the results as CSV")}
      </Button>
      {evenings.map((matches, at) => <Evening key={at} matches={matches} />).reverse()}
    </>
  );
}

function Evening({ matches }: { matches: ListedMatch[] }) {
  const winners = matches.flatMap(({ lineup, winners }) =>
    lineup.filter(({ id }) => winners.includes(id)),
  );
  const score = [...new Map(winners.map((member) => [member.id, member])).values()]
    .map((member) => ({ member, wins: winners.filter(({ id }) => id === member.id).length }))
    .sort((a, b) => b.wins - a.wins);
  return (
    <section class="column evening">
      <h3>{matches[0] && dayOf(matches[0].date)}</h3>
      <p class="score">
        {score.map(({ member, wins }) => (
          <span key={member.id}>
            {memberName(member)} <b>{t(`${wins}勝`, `${wins}`)}</b>
          </span>
        ))}
      </p>
      {matches
        .map((each) => (
          <a
            key={`${each.room} ${each.match}`}
            class="button listed"
            href={urlOf({ room: each.room, replay: String(each.match) })}
          >
            <span class="small">
              {timeOf(each.date)} {games.get(each.game)?.title()}
            </span>
            <span>{playersText(each)}</span>
            <strong>{resultText(each)}</strong>
          </a>
        ))
        .reverse()}
    </section>
  );
}
