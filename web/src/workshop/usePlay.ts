import { useRef } from "preact/hooks";
import { roomApi } from "../api/rooms";
import type { SetPage } from "../api/types";
import { currentRoute, navigate } from "../app/route";
import { localize } from "../i18n/language";
import { openRoom } from "../room/openRoom";
import { type SavedRoom, savedRooms } from "../room/savedRooms";
import { attempt, notify } from "../ui/Notices";
import { useName } from "../ui/useName";

/** Takes a set, and perhaps a deck, to the room that the owner came from, or else to a new one. */
export function usePlay(page: SetPage) {
  const name = useName("");
  const going = useRef<Promise<void> | null>(null);
  const { game } = page.guide;
  const roomInUrl = () =>
    savedRooms().find(
      ({ room, tv, ...saved }) => room === currentRoute().room && !tv && saved.game === game,
    );
  const from = roomInUrl();

  async function go(deck?: string[]) {
    const [problem] = page.problems;
    if (problem) return notify(localize(problem.text));
    if (from) {
      await attempt(bringTo(from, page.set, deck));
      return navigate({ room: from.room });
    }
    await openRoom(game, name.take(), { set: page.name && page.set });
    const opened = roomInUrl();
    if (opened && deck) await attempt(bringTo(opened, page.set, deck, true));
  }
  async function play(deck?: string[]) {
    going.current ??= go(deck);
    await going.current;
    going.current = null;
  }
  return { play, hasRoom: !!from };
}

async function bringTo(saved: SavedRoom, set: string, deck?: string[], isNewRoom = false) {
  const api = roomApi(saved.room, saved.tokens[0]);
  if (!deck) return api.chooseSet(set);
  const { you, host, sets } = await api.view();
  if (you === host && !isNewRoom) await api.chooseSet(set);
  const roomSet = sets.find(({ member }) => member === null)?.id ?? saved.game;
  // A guest cannot change the room's set, but may be allowed to bring their own.
  return api.chooseDeck(you, { deck, set: you === host || roomSet === set ? null : set });
}
