import { useEffect, useRef, useState } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { useWakeLock } from "../shell/device";
import { say } from "../shell/language";
import { Page } from "../shell/Page";
import { classes, useFreshScroll } from "../shell/parts";
import { play } from "../shell/sound";
import type { GameScreens, RoomTable } from "../shell/table";
import type { RoomCard } from "../wire";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Menu } from "./Menu";
import { Outcome } from "./Outcome";
import { useTables } from "./tables";
import type { Ticket } from "./tickets";
import "./room.css";

interface Props {
  card: RoomCard;
  screens: GameScreens;
  ticket: Ticket;
  onJoin(name: string): Promise<boolean>;
  onShutOut(token: string, code: string): void;
}

export function Room({ card, screens, ticket, onJoin, onShutOut }: Props) {
  const { tables, nextGuide, connected } = useTables(card, ticket, onShutOut);
  const [leftMatch, setLeftMatch] = useState(0);
  const watchedMatch = useRef(0);

  const table = tables.find((each) => each.isHost) ?? tables[0];
  const room = table?.room;
  const seated = tables.filter(
    (each) => each.room.seat !== null && each.room.match === room?.match,
  );
  const running = !!room?.view && !room.result;
  if (running) watchedMatch.current = room.match;
  // Someone who comes in after the end belongs in the lobby; anyone who was there sees the result.
  const wasThere = seated.length > 0 || watchedMatch.current === room?.match;
  const lingering = !!room?.result && wasThere && leftMatch !== room.match;
  const playing = running || lingering;

  const inLobby = (each: RoomTable) => ({ ...each, guide: nextGuide ?? each.guide });

  useFreshScroll(playing && room?.match);
  useWakeLock(running || ticket.tv);
  useEffect(() => {
    if (!playing && room?.match === 0) play("talk");
  }, [room?.members.length]);

  return (
    <Page
      screens={screens}
      kind={classes(playing && "playing", ticket.tv && "tv")}
      tools={table && !ticket.tv && <Chat table={table} screens={screens} inMatch={running} />}
      menu={(close) => table && <Menu {...{ table, tables, seated, screens }} onClose={close} />}
    >
      {!connected && <p class="banner">{say("つなぎ直しています…", "Reconnecting…")}</p>}
      {table && !ticket.tv && <Banners table={table} tables={tables} />}
      {table && playing && (
        <screens.Match
          key={table.room.match}
          table={seated[0] ?? table}
          shared={seated.length > 1 ? seated : []}
          footer={
            lingering && (
              <Outcome
                {...{ table, seated, screens }}
                onLobby={() => setLeftMatch(table.room.match)}
              />
            )
          }
        />
      )}
      {table && !playing && (
        <Lobby table={inLobby(table)} tables={tables.map(inLobby)} {...{ screens, onJoin }} />
      )}
    </Page>
  );
}
