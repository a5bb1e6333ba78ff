import { createRoom, roomApi } from "../api/rooms";
import { navigate } from "../app/route";
import { attempt } from "../ui/Notices";
import { saveRoom } from "./savedRooms";

/** Creates a room, and keeps this browser's place in it. */
export async function hostRoom(game: string, name: string) {
  const { room, token } = await createRoom(game, name);
  saveRoom({ room, game, tokens: [token], tv: false });
  return { room, api: roomApi(room, token) };
}

/** Creates a room and goes to it. If bots are asked for, the match starts at once. */
export async function openRoom(
  game: string,
  name: string,
  { bots = 0, level = "easy", set = "" } = {},
) {
  const hosted = await attempt(hostRoom(game, name));
  if (!hosted) return;
  const { room, api } = hosted;
  if (set) await attempt(api.chooseSet(set));
  for (let added = 0; added < bots; added++) await attempt(api.addBot(level));
  if (bots > 0) await attempt(api.start());
  navigate({ room });
}
