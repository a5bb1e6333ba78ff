import type { Table } from "../../api/types";
import type { GameUi } from "../../games/gameUi";
import { listOf } from "../../i18n/format";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { classes } from "../../ui/classes";
import { Invitation } from "../lobby/Invitation";
import { Members } from "../lobby/Members";
import { Records } from "../lobby/Records";
import type { SavedRoom } from "../savedRooms";
import type { RoomSession } from "../session";
import { useTableSessions } from "./AtTable";
import { DrawnTies, HostControls, SettleGame, StopTournament } from "./HostControls";
import { entrantName, ownTable, playersText, resultText, roundName } from "./lookup";
import { Bracket, Podium, Standings } from "./Standings";
import "./tables.css";

/** A TV shows this many. Each takes a socket, and must still be read across a room. */
const LIVE_TABLES = 8;

interface Props {
  session: RoomSession;
  sessions: RoomSession[];
  game: GameUi;
  saved: SavedRoom;
  onVisit(table: string): void;
}

/** The room while it plays at several tables, in a tournament or not. */
export function Tables(props: Props) {
  const { session, sessions, game, onVisit } = props;
  const { tables, tournament } = session.room;
  const [isTv, own] = [session.mode === "tv", ownTable(sessions)];
  const isPlaying = tables.some(({ ending }) => !ending);
  return (
    <main class="column tables" data-idle={!isPlaying || undefined}>
      <h1>
        {!tournament
          ? game.title()
          : tournament.finished
            ? t("大会の結果", "The final standings")
            : roundName(tournament, tournament.round)}
      </h1>
      <div class="column in-play">
        {tournament?.finished ? (
          <Podium session={session} tournament={tournament} />
        ) : isTv ? (
          <LiveTables {...props} />
        ) : (
          <ul class="column table-list">
            {tables.map((table) => (
              <TableRow key={table.room} {...props} table={table} />
            ))}
          </ul>
        )}
        <Notes session={session} />
        {!isTv && <DrawnTies session={session} />}
      </div>
      {tournament?.format === "swiss" && <Standings session={session} tournament={tournament} />}
      {tournament?.format === "knockout" && <Bracket session={session} tournament={tournament} />}
      {!isTv && (
        <div>
          <Collapsible title={t("部屋にいる人と招待", "People and invitations")}>
            <Members session={session} sessions={sessions} game={game} />
            <Invitation session={session} />
            <StopTournament session={session} />
          </Collapsible>
          <Records session={session} />
        </div>
      )}
      {!isTv && (
        <div class="dock column">
          {own ? (
            <Button kind="primary" onClick={() => onVisit(own.room)}>
              {t("自分のテーブルへ", "Back to your table")}
            </Button>
          ) : (
            <HostControls session={session} />
          )}
        </div>
      )}
    </main>
  );
}

function TableRow({ session, table, onVisit }: Props & { table: Table }) {
  const isOwn = table.members.includes(session.room.you);
  return (
    <li class={classes("panel row", isOwn && "own")}>
      <span class="who">
        <strong>{playersText(table)}</strong>
        <span class="small">{resultText(table)}</span>
      </span>
      {!table.ending && <SettleGame session={session} table={table} />}
      <Button kind="tool visit" icon="eye" onClick={() => onVisit(table.room)}>
        {t("見る", "Watch")}
      </Button>
    </li>
  );
}

/** Who has a bye, and what a member without a table can expect. */
function Notes({ session }: { session: RoomSession }) {
  const { tournament, tables, players, waiting, you } = session.room;
  if (tournament?.finished) return null;
  const ties = tournament?.ties[tournament.round - 1] ?? [];
  const byes = ties.flatMap(({ members }) => (members.length === 1 ? members : []));
  const names = tournament && listOf(byes.map((member) => entrantName(tournament, member)));
  const hasAPlace = tournament
    ? tournament.entrants.some(({ id }) => id === you)
    : tables.some(({ members }) => members.includes(you));
  const playsNext = tournament?.format !== "knockout" && [...players, ...waiting].includes(you);
  return (
    <>
      {names && <p>{t(`不戦勝：${names}`, `With a bye: ${names}`)}</p>}
      {!hasAPlace && session.mode !== "tv" && (
        <p class="panel">
          {playsNext && tournament?.round !== (tournament?.rounds ?? 0)
            ? t(
                "次のゲームから入れます。それまで観戦しよう！",
                "You join in the next round. Watch until then!",
              )
            : t("好きなテーブルを観戦しよう！", "Watch any table that you like!")}
        </p>
      )}
    </>
  );
}

function LiveTables(props: Props) {
  const { tables } = props.session.room;
  // Finished tables give their places up only if there are others to show.
  const byNeed = [...tables].sort((a, b) => Number(!!a.ending) - Number(!!b.ending));
  const shown = tables.filter((table) => byNeed.indexOf(table) < LIVE_TABLES);
  return (
    <ul class="live-tables" data-count={shown.length}>
      {shown.map((table) => (
        <LiveTable key={table.room} {...props} table={table} />
      ))}
    </ul>
  );
}

function LiveTable({ session, saved, game, table }: Props & { table: Table }) {
  const live = useTableSessions(session.info, saved, table.room).session;
  return (
    <li class={classes(table.ending && "over")}>
      <strong>{playersText(table)}</strong>
      <div class="miniature" inert>
        {live && <game.Miniature session={live} />}
      </div>
      {table.ending && <p class="verdict-line">{resultText(table)}</p>}
    </li>
  );
}
