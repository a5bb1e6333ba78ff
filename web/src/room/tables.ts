import { useEffect, useRef, useState } from "preact/hooks";
import { call, freshId, persist, roomPath } from "../shell/api";
import { attempt } from "../shell/Notices";
import type { RoomTable } from "../shell/table";
import type { RoomCard, Wire } from "../wire";
import { type Live, useLive } from "./live";
import type { Ticket } from "./tickets";

/** A table for each member on this device; none until the room and its cards have come. */
export function useTables(
  card: RoomCard,
  ticket: Ticket,
  onShutOut: (token: string, code: string) => void,
) {
  const { lives, connected, away } = useLive(ticket, onShutOut);
  const [guide, setGuide] = useState<Wire["guide"]>();
  const inMidMove = useRef(false);
  const path = roomPath(card.room);

  useEffect(() => {
    if (lives[0] && connected) {
      attempt(
        persist(() => call<Wire["guide"]>("GET", `${path}/cards`, undefined, lives[0]?.token)).then(
          setGuide,
        ),
      );
    }
  }, [lives[0]?.room.match, connected]);

  function tableOf({ token, room, arrived, serial }: Live, guide: Wire["guide"]): RoomTable {
    const post = (to: string, body: object) =>
      attempt(persist(() => call("POST", path + to, body, token)));
    const ask = <T>(method: string, to: string, body?: unknown) =>
      attempt(call<T>(method, path + to, body, token));
    const people = room.lineup.filter(({ bot }) => !bot);
    return {
      mode: ticket.tv ? "tv" : "live",
      card,
      room,
      guide,
      arrived,
      away,
      isHost: room.host === room.you,
      ask,
      ...(room.seat !== null && people.length === 1 && { advise: () => ask("GET", "/hint") }),
      ...(people.length < room.lineup.length && { minds: () => ask("GET", "/minds") }),
      // The same tap on the same view has the same id, so a double tap or a resend acts once.
      async act(...steps) {
        if (inMidMove.current) return;
        for (const [at, action] of steps.entries()) {
          inMidMove.current = at < steps.length - 1;
          if (!(await post("/actions", { id: `${serial} ${at} ${action}`, action }))) break;
        }
        inMidMove.current = false;
      },
      takeBack: (steps) => post("/take-back", { id: `${serial} back`, steps }),
      state: (text) => post("/statements", { id: freshId(), text }),
    };
  }

  return { tables: guide ? lives.map((live) => tableOf(live, guide)) : [], connected };
}
