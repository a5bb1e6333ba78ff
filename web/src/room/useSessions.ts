import { useEffect, useState } from "preact/hooks";
import { randomId } from "../api/randomId";
import { type CardsQuery, roomApi } from "../api/rooms";
import type { AboutRoom, Guide } from "../api/types";
import { attempt } from "../ui/Notices";
import type { SavedRoom } from "./savedRooms";
import type { RoomSession } from "./session";
import { type MemberState, useConnections } from "./useConnections";

export type RoomLink = ReturnType<typeof useSessions>;

/** A session for each member on this device. Empty until the room and its cards have loaded. */
export function useSessions(
  info: AboutRoom,
  saved: SavedRoom,
  onRejected: (token: string, code: string) => void,
) {
  const { members, lostAt, away, sendChange } = useConnections(saved, onRejected);

  const connected = lostAt === undefined;
  const first = connected ? members[0] : undefined;
  const game = members[0]?.room.game ?? info.game;
  const roomSet = first?.room.sets.find(({ member }) => member === null);
  const nextGuide = useGuide(info.room, game, { next: true }, first, roomSet?.digest);
  const matchGuide = useGuide(
    info.room,
    game,
    {},
    first?.room.view ? first : undefined,
    first?.room.match,
  );

  function sessionOf(member: MemberState, guide: Guide): RoomSession {
    const { token, room, receivedAt, pushId, sendMove } = member;
    const api = roomApi(info.room, token, sendChange);
    return {
      mode: saved.tv ? "tv" : "play",
      info,
      room,
      guide,
      receivedAt,
      lostAt,
      away,
      isHost: room.host === room.you,
      api,
      act: (...steps) => attempt(sendMove(pushId, steps)),
      takeBack: (steps) => attempt(api.takeBack(`${pushId} back`, steps)),
      say: (text) => attempt(api.say(randomId(), text)),
    };
  }

  const guide = (members[0]?.room.view && matchGuide) || nextGuide;
  const current = members.filter(({ room }) => room.game === game);
  const sessions = guide && nextGuide ? current.map((member) => sessionOf(member, guide)) : [];
  /** The one through which the device acts for the room. */
  const session = sessions.find((each) => each.isHost) ?? sessions[0];
  const seated = sessions.filter(
    ({ room }) => room.seat !== null && room.match === session?.room.match,
  );
  return { game, session, sessions, seated, nextGuide, connected };
}

/** The cards, fetched again when `version` changes and when a lost connection comes back. */
function useGuide(
  room: string,
  game: string,
  query: CardsQuery,
  member: MemberState | undefined,
  version: unknown,
) {
  const [guide, setGuide] = useState<Guide>();
  useEffect(() => {
    if (!member) return;
    let isWanted = true;
    const loading = roomApi(room, member.token).cards(query);
    attempt(loading.then((found) => isWanted && setGuide(found)));
    return () => {
      isWanted = false;
    };
  }, [game, version, !member]);
  return guide?.game === game ? guide : undefined;
}
