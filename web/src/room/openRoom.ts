import { createRoom, roomApi } from "../api/rooms";
import { navigate } from "../app/route";
import { attempt } from "../ui/Notices";
import { saveRoom } from "./savedRooms";

/** Creates a room and goes to it. If bots are asked for, the match starts at once. */
export async function openRoom(
  game: string,
  name: string,
  { bots = 0, level = "easy", set = "" } = {},
) {
  const joined = await attempt(createRoom(game, name));
  if (!joined) return;
  const { room, token } = joined;
  saveRoom({ room, game, tokens: [token], tv: false });
  const api = roomApi(room, token);
  if (set) await attempt(api.chooseSet(set));
  for (let added = 0; added < bots; added++) await attempt(api.addBot(level));
  if (bots > 0) await attempt(api.start());
  navigate({ room });
}
