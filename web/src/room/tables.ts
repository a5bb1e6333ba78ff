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
  const inMidMove = useRef(false);
  const path = roomPath(card.room);
  const first = connected ? lives[0] : undefined;
  const roomSet = first?.room.sets.find(({ member }) => member === null);
  const nextGuide = useGuide(`${path}/cards?next=true`, first, roomSet?.digest);
  const matchGuide = useGuide(
    `${path}/cards`,
    first?.room.view ? first : undefined,
    first?.room.match,
  );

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

  const guide = matchGuide ?? nextGuide;
  const tables = guide && nextGuide ? lives.map((live) => tableOf(live, guide)) : [];
  return { tables, nextGuide, connected };
}

/** Asked for again when `edition` changes, and after a lost connection. */
function useGuide(path: string, live: Live | undefined, edition: unknown) {
  const [guide, setGuide] = useState<Wire["guide"]>();
  useEffect(() => {
    if (!live) return;
    let isWanted = true;
    const asking = persist(() => call<Wire["guide"]>("GET", path, undefined, live.token));
    attempt(asking.then((found) => isWanted && setGuide(found)));
    return () => {
      isWanted = false;
    };
  }, [edition, !live]);
  return guide;
}
