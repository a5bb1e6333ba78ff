import { useEffect, useRef, useState } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import type { RoomCard, Wire } from "../wire";
import { call, persist } from "./api";
import { say } from "./language";
import { useLive } from "./live";
import { Menu } from "./Menu";
import type { Ticket } from "./memory";
import { attempt } from "./Notices";
import { Outcome } from "./Outcome";
import { Button, Header, useFreshScroll } from "./parts";
import { Rules } from "./Rules";
import { type GameScreens, seatName, type Table } from "./table";

interface Props {
  card: RoomCard;
  screens: GameScreens;
  ticket: Ticket;
  onShutOut(code: string): void;
}

export function Room({ card, screens, ticket, onShutOut }: Props) {
  const { live, connected } = useLive(ticket, onShutOut);
  const [guide, setGuide] = useState<Wire["guide"]>();
  const [sheet, setSheet] = useState<"rules" | "menu" | null>(null);
  const [leftMatch, setLeftMatch] = useState(0);
  const watchedMatch = useRef(0);
  const request = <T,>(method: string, path: string, body?: unknown) =>
    call<T>(method, `/${card.room}${path}`, body, ticket.token);

  useEffect(() => {
    if (live && connected)
      attempt(persist(() => request<Wire["guide"]>("GET", "/cards")).then(setGuide));
  }, [live?.room.match, connected]);

  const table: Table | null | undefined = live &&
    guide && {
      card,
      room: live.room,
      guide,
      arrived: live.arrived,
      isHost: live.room.host === live.room.you,
      ask: (method, path, body) => attempt(request(method, path, body)),
      act(action) {
        // The same tap on the same view has the same id, so a double tap or a resend acts once.
        const id = `${live.serial} ${action}`;
        attempt(persist(() => request("POST", "/actions", { id, action })));
      },
    };
  const room = table?.room;
  const running = room?.view && !room.result;
  if (running) watchedMatch.current = room.match;
  // Someone who comes in after the end belongs in the lobby; anyone who was there sees the result.
  const wasThere = room?.seat !== null || watchedMatch.current === room.match;
  const lingering = room?.result && wasThere && leftMatch !== room.match;
  useFreshScroll((running || lingering) && room?.match);
  const close = () => setSheet(null);

  return (
    <div class={`page ${card.game} ${running || lingering ? "playing" : ""}`}>
      <Header>
        <Button kind="quiet" onClick={() => setSheet("rules")}>
          {say("ルール", "Rules")}
        </Button>
        {running && (
          <Button kind="quiet" onClick={() => setSheet("menu")}>
            {say("メニュー", "Menu")}
          </Button>
        )}
      </Header>
      {!connected && <p class="banner">{say("つなぎ直しています…", "Reconnecting…")}</p>}
      {table && room?.paused && <Paused table={table} />}
      {table && <DrawOffer table={table} />}
      {table &&
        (running || lingering ? (
          <screens.Match
            key={table.room.match}
            table={table}
            outcome={
              lingering && <Outcome table={table} onLobby={() => setLeftMatch(table.room.match)} />
            }
          />
        ) : (
          <Lobby table={table} screens={screens} />
        ))}
      {sheet === "rules" && <Rules screens={screens} onClose={close} />}
      {sheet === "menu" && table && running && (
        <Menu table={table} screens={screens} onClose={close} />
      )}
    </div>
  );
}

function Paused({ table }: { table: Table }) {
  return (
    <p class="banner row spread">
      {say("一時停止中", "Paused")}
      {table.isHost && (
        <Button onClick={() => table.ask("POST", "/resume")}>{say("再開する", "Resume")}</Button>
      )}
    </p>
  );
}

function DrawOffer({ table }: { table: Table }) {
  const { draw_offer: from, seat } = table.room;
  if (from === null) return null;
  const name = seatName(table, from);
  return (
    <p class="banner row spread">
      {from === seat
        ? say("引き分けを提案しています", "You have offered a draw")
        : say(`${name}が引き分けを提案しています`, `${name} offers a draw`)}
      {seat !== null && seat !== from && (
        <Button onClick={() => table.ask("POST", "/draw")}>{say("受ける", "Accept")}</Button>
      )}
    </p>
  );
}
