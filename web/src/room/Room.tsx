import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { AboutRoom } from "../api/types";
import { useVisitState } from "../app/storage";
import type { GameUi } from "../games/gameUi";
import { t } from "../i18n/language";
import { classes } from "../ui/classes";
import { closeDialogs } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { playSound } from "../ui/sound";
import { useTurnAlert } from "../ui/turnAlerts";
import { useScrollReset } from "../ui/useScrollReset";
import { useWakeLock } from "../ui/useWakeLock";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Lobby } from "./lobby/Lobby";
import { MatchMenu } from "./match/MatchMenu";
import { Outcome } from "./match/Outcome";
import type { SavedRoom } from "./savedRooms";
import type { RoomSession } from "./session";
import { useSessions } from "./useSessions";
import "./room.css";

interface Props {
  info: AboutRoom;
  game: GameUi;
  saved: SavedRoom;
  onJoin(name: string): Promise<boolean>;
  onRejected(token: string, code: string): void;
}

export function Room({ info, game, saved, onJoin, onRejected }: Props) {
  const { sessions, nextGuide, connected } = useSessions(info, saved, onRejected);
  const [leftMatch, setLeftMatch] = useVisitState("left match", 0);
  const watchedMatch = useRef(0);

  const session = sessions.find((each) => each.isHost) ?? sessions[0];
  const room = session?.room;
  const seated = sessions.filter(
    (each) => each.room.seat !== null && each.room.match === room?.match,
  );
  const running = !!room?.view && !room.result;
  if (running) watchedMatch.current = room.match;
  // Anyone who saw the match sees its result. Someone who arrives later goes to the lobby.
  const wasThere = seated.length > 0 || watchedMatch.current === room?.match;
  const showsResult = !!room?.result && wasThere && leftMatch !== room.match;
  const playing = running || showsResult;

  const inLobby = (each: RoomSession) => ({ ...each, guide: nextGuide ?? each.guide });

  const prompts = running ? seated.map((each) => game.urgentPrompt?.(each) ?? "") : [];
  useLayoutEffect(() => {
    if (prompts.some(Boolean)) closeDialogs();
  }, [prompts.join()]);
  useTurnAlert(
    running && seated.some((each) => each.room.legal.length > 0) && `${room.match} ${prompts}`,
    game.title(),
  );
  useScrollReset(playing && room?.match);
  useWakeLock(running || saved.tv);
  useEffect(() => {
    if (!playing && room?.match === 0) playSound("talk");
  }, [room?.members.length]);

  return (
    <Page
      game={game}
      kind={classes(playing && "playing", saved.tv && "tv")}
      tools={session && !saved.tv && <Chat session={session} game={game} inMatch={running} />}
      menu={(close) =>
        session && <MatchMenu {...{ session, sessions, seated, game }} onClose={close} />
      }
    >
      {!connected && <p class="banner">{t("つなぎ直しています…", "Reconnecting…")}</p>}
      {session && !saved.tv && <Banners session={session} sessions={sessions} />}
      {session && playing && (
        <game.Match
          key={session.room.match}
          session={seated[0] ?? session}
          localSessions={seated.length > 1 ? seated : []}
          footer={
            showsResult && (
              <Outcome
                {...{ session, seated, game }}
                onLobby={() => setLeftMatch(session.room.match)}
              />
            )
          }
        />
      )}
      {session && !playing && (
        <Lobby session={inLobby(session)} sessions={sessions.map(inLobby)} {...{ game, onJoin }} />
      )}
    </Page>
  );
}
