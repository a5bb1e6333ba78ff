import { useEffect, useLayoutEffect } from "preact/hooks";
import type { AboutRoom } from "../../api/types";
import { navigate } from "../../app/route";
import { useVisitState } from "../../app/storage";
import type { GameUi } from "../../games/gameUi";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { playSound } from "../../ui/sound";
import { headline } from "../match/headline";
import { MatchScreen, RoomPage } from "../RoomPage";
import type { SavedRoom } from "../savedRooms";
import type { RoomSession } from "../session";
import { useSessions } from "../useSessions";
import { ownTable } from "./lookup";

/** How long a result stays after the last touch. With more players there is more to read. */
const RESULT_MS_A_PLAYER = 4_000;

/** The code of the table that this device shows. It goes by itself to where its player is seated. */
export function useTableVisit(sessions: RoomSession[]) {
  const [visited, visit] = useVisitState<string | null>("table", null);
  const own = ownTable(sessions)?.room;
  useLayoutEffect(() => {
    if (own) visit(own);
  }, [own]);
  const isOpen = sessions[0]?.room.tables.some(({ room }) => room === visited);
  return [isOpen ? visited : null, visit] as const;
}

export function useTableSessions(info: AboutRoom, saved: SavedRoom, table: string) {
  // The room's own connection hears of a token that has stopped working.
  return useSessions({ ...info, room: table }, { ...saved, room: table }, () => {});
}

export function AtTable(props: {
  info: AboutRoom;
  saved: SavedRoom;
  game: GameUi;
  table: string;
  onBack(): void;
}) {
  const { info, saved, game, table, onBack } = props;
  const link = useTableSessions(info, saved, table);
  const { session, seated } = link;
  const back = (
    <Button icon="trophy" onClick={onBack}>
      {t("テーブル一覧へ", "All tables")}
    </Button>
  );
  return (
    <RoomPage {...{ link, game }} playing isTv={saved.tv} menu={() => back}>
      {session && seated.length === 0 && !session.room.result && (
        <p class="banner row">
          <span>{t("観戦中", "Watching")}</span>
          {back}
        </p>
      )}
      {session && (
        <MatchScreen {...{ session, seated, game }}>
          {session.room.result && <TableOutcome {...{ session, seated, onBack }} />}
        </MatchScreen>
      )}
    </RoomPage>
  );
}

function TableOutcome(props: { session: RoomSession; seated: RoomSession[]; onBack(): void }) {
  const { session, seated, onBack } = props;
  const { lineup, match } = session.room;
  useEffect(() => {
    let leaving: number | undefined;
    function wait() {
      clearTimeout(leaving);
      leaving = window.setTimeout(onBack, lineup.length * RESULT_MS_A_PLAYER);
    }
    playSound("fanfare");
    wait();
    addEventListener("pointerdown", wait);
    return () => {
      clearTimeout(leaving);
      removeEventListener("pointerdown", wait);
    };
  }, []);
  const seat = seated.length === 1 ? (seated[0]?.room.seat ?? null) : null;
  const replay = { room: session.info.room, replay: String(match), side: String(seat ?? 0) };
  return (
    <section class="outcome column" role="status">
      <h2 data-spoken>{headline(session, seat)}</h2>
      <div class="row even">
        <Button kind="primary" onClick={onBack}>
          {t("テーブル一覧へ", "All tables")}
        </Button>
        <Button onClick={() => navigate(replay)}>{t("リプレイ", "Replay")}</Button>
      </div>
    </section>
  );
}
