import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameUi } from "../games/gameUi";
import { t } from "../i18n/language";
import { classes } from "../ui/classes";
import { closeDialogs } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { useTurnAlert } from "../ui/turnAlerts";
import { useScrollReset } from "../ui/useScrollReset";
import { useWakeLock } from "../ui/useWakeLock";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { MatchMenu } from "./match/MatchMenu";
import type { RoomSession } from "./session";
import type { RoomLink } from "./useSessions";
import "./room.css";

interface Props {
  link: RoomLink;
  game: GameUi;
  /** Whether it shows a match, or its result. */
  playing: boolean;
  isTv: boolean;
  /** More for the top of the menu. */
  menu?(close: () => void): ComponentChild;
  children: ComponentChildren;
}

/** What a room and each of its tables have around their screens. */
export function RoomPage({ link, game, playing, isTv, menu, children }: Props) {
  const { session, sessions, seated, connected } = link;
  const room = session?.room;
  const running = !!room?.view && !room.result;
  const prompts = running ? seated.map((each) => game.urgentPrompt?.(each) ?? "") : [];
  useLayoutEffect(() => {
    if (prompts.some(Boolean)) closeDialogs();
  }, [prompts.join()]);
  const mayAct = running && seated.some((each) => each.room.legal.length > 0);
  useTurnAlert(mayAct && `${room.match} ${prompts}`, game.title());
  useScrollReset(playing && room?.match);
  useWakeLock(running || isTv || !!room?.tables.length);

  return (
    <Page
      game={game}
      kind={classes(playing && "playing", isTv && "tv")}
      tools={session && !isTv && <Chat session={session} game={game} inMatch={running} />}
      menu={(close) => (
        <>
          {menu?.(close)}
          {session && <MatchMenu {...{ session, sessions, seated, game }} onClose={close} />}
        </>
      )}
    >
      {!connected && <p class="banner">{t("つなぎ直しています…", "Reconnecting…")}</p>}
      {session && !isTv && <Banners session={session} sessions={sessions} />}
      {children}
    </Page>
  );
}

/** Its children follow the match, as its footer. */
export function MatchScreen(props: {
  session: RoomSession;
  seated: RoomSession[];
  game: GameUi;
  children: ComponentChild;
}) {
  const { session, seated, game, children } = props;
  return (
    <game.Match
      key={session.room.match}
      session={seated[0] ?? session}
      localSessions={seated.length > 1 ? seated : []}
      footer={children}
    />
  );
}
