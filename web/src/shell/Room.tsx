import { useEffect, useState } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import type { RoomCard, Wire } from "../wire";
import { call, persist } from "./api";
import { say } from "./language";
import { useLive } from "./live";
import { Menu } from "./Menu";
import type { Ticket } from "./memory";
import { attempt } from "./Notices";
import { Outcome } from "./Outcome";
import { Button, Header } from "./parts";
import { Rules } from "./Rules";
import type { GameScreens, Table } from "./table";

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
  const lingering = room?.result && room.seat !== null && leftMatch !== room.match;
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
