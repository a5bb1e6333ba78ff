import { useEffect, useRef, useState } from "preact/hooks";
import { withRetries } from "../api/http";
import { randomId } from "../api/randomId";
import { type CardsQuery, roomApi } from "../api/rooms";
import type { Guide, RoomInfo } from "../api/types";
import { attempt } from "../ui/Notices";
import type { SavedRoom } from "./savedRooms";
import type { RoomSession } from "./session";
import { type Live, useLive } from "./useConnections";

/** A table for each member on this device; none until the room and its cards have come. */
export function useSessions(
  info: RoomInfo,
  saved: SavedRoom,
  onRejected: (token: string, code: string) => void,
) {
  const { lives, connected, away } = useLive(saved, onRejected);
  const inMidMove = useRef(false);

  const first = connected ? lives[0] : undefined;
  const roomSet = first?.room.sets.find(({ member }) => member === null);
  const nextGuide = useGuide(info.room, { next: true }, first, roomSet?.digest);
  const matchGuide = useGuide(
    info.room,
    {},
    first?.room.view ? first : undefined,
    first?.room.match,
  );

  function sessionOf({ token, room, receivedAt, serial }: Live, guide: Guide): RoomSession {
    const api = roomApi(info.room, token);
    const send = (request: () => Promise<object>) => attempt(withRetries(request));
    return {
      mode: saved.tv ? "tv" : "play",
      info,
      room,
      guide,
      receivedAt,
      away,
      isHost: room.host === room.you,
      api,
      // The same tap on the same view has the same id, so a double tap or a resend acts once.
      async act(...steps) {
        if (inMidMove.current) return;
        for (const [at, action] of steps.entries()) {
          inMidMove.current = at < steps.length - 1;
          if (!(await send(() => api.act(`${serial} ${at} ${action}`, action)))) break;
        }
        inMidMove.current = false;
      },
      takeBack: (steps) => send(() => api.takeBack(`${serial} back`, steps)),
      say(text) {
        const id = randomId();
        send(() => api.say(id, text));
      },
    };
  }

  const guide = matchGuide ?? nextGuide;
  const sessions = guide && nextGuide ? lives.map((live) => sessionOf(live, guide)) : [];
  return { sessions, nextGuide, connected };
}

/** Asked for again when `edition` changes, and after a lost connection. */
function useGuide(room: string, query: CardsQuery, live: Live | undefined, edition: unknown) {
  const [guide, setGuide] = useState<Guide>();
  useEffect(() => {
    if (!live) return;
    let isWanted = true;
    const asking = withRetries(() => roomApi(room, live.token).cards(query));
    attempt(asking.then((found) => isWanted && setGuide(found)));
    return () => {
      isWanted = false;
    };
  }, [edition, !live]);
  return guide;
}
