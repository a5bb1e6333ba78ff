import { useEffect, useState } from "preact/hooks";
import { Refused } from "../api/Refused";
import { roomApi } from "../api/rooms";
import type { AboutRoom } from "../api/types";
import { usePolling } from "../ui/usePolling";
import { savedRooms } from "./savedRooms";

const ASK_MS = 3_000;

/** What anyone may know of a room. It is kept fresh while `isWatched`, and until it first loads. */
export function useAboutRoom(code: string, isWatched: (about: AboutRoom) => boolean) {
  const [about, setAbout] = useState<AboutRoom | Error | null>(null);
  // The server limits wrong room codes per network. A member's token exempts them from that.
  const knownToken = () => savedRooms().find(({ room }) => room === code)?.tokens[0];
  const keepOrFail = (error: Error) =>
    setAbout((before) => (isLoaded(before) && !isGone(error) ? before : error));
  const load = () => roomApi(code, knownToken()).info().then(setAbout, keepOrFail);
  useEffect(() => {
    load();
  }, []);
  usePolling(load, ASK_MS, isLoaded(about) ? isWatched(about) : !!about && !isGone(about));
  return [about, load] as const;
}

export const isLoaded = (about: AboutRoom | Error | null): about is AboutRoom =>
  !!about && !(about instanceof Error);

const isGone = (error: Error) =>
  error instanceof Refused && ["no-room", "damaged"].includes(error.code);
