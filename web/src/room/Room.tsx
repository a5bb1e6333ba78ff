import { useEffect, useRef } from "preact/hooks";
import type { AboutRoom } from "../api/types";
import { useVisitState } from "../app/storage";
import { games } from "../games/catalog";
import { playSound } from "../ui/sound";
import { Lobby } from "./lobby/Lobby";
import { Outcome } from "./match/Outcome";
import { MatchScreen, RoomPage } from "./RoomPage";
import { noteVisit, type SavedRoom } from "./savedRooms";
import type { RoomSession } from "./session";
import { AtTable, useTableVisit } from "./tables/AtTable";
import { Tables } from "./tables/Tables";
import { useSessions } from "./useSessions";

interface Props {
  info: AboutRoom;
  saved: SavedRoom;
  onJoin(name: string): Promise<boolean>;
  onRejected(token: string, code: string): void;
}

export function Room({ info, saved, onJoin, onRejected }: Props) {
  const link = useSessions(info, saved, onRejected);
  const { session, sessions, seated, nextGuide } = link;
  const [leftMatch, setLeftMatch] = useVisitState("left match", 0);
  const [table, goToTable] = useTableVisit(sessions);
  const watchedMatch = useRef(0);

  const [room, game] = [session?.room, games.get(link.game)];
  const running = !!room?.view && !room.result;
  if (running) watchedMatch.current = room.match;
  // Anyone who saw the match sees its result. Someone who arrives later goes to the lobby.
  const wasThere = seated.length > 0 || watchedMatch.current === room?.match;
  const showsResult = !!room?.result && wasThere && leftMatch !== room.match;
  const playing = running || showsResult;
  const hasTables = !!room?.tournament || !!room?.tables.length;

  useEffect(() => {
    if (!playing && room?.match === 0) playSound("talk");
  }, [room?.members.length]);
  useEffect(() => room && noteVisit(saved, room), [room?.members.length, room?.game, room?.match]);

  if (!game) return null;
  if (table)
    return <AtTable key={table} {...{ info, saved, game, table }} onBack={() => goToTable(null)} />;
  const inLobby = (each: RoomSession) => ({ ...each, guide: nextGuide ?? each.guide });
  const between = session && { session: inLobby(session), sessions: sessions.map(inLobby), game };
  return (
    <RoomPage {...{ link, game, playing }} isTv={saved.tv}>
      {session && playing && (
        <MatchScreen {...{ session, seated, game }}>
          {showsResult && (
            <Outcome
              {...{ session, seated, game }}
              onLobby={() => setLeftMatch(session.room.match)}
            />
          )}
        </MatchScreen>
      )}
      {between && hasTables && <Tables {...between} saved={saved} onVisit={goToTable} />}
      {between && !playing && !hasTables && <Lobby key={game.name} {...between} onJoin={onJoin} />}
    </RoomPage>
  );
}
