// A browser makes its own token, and keeps it before it joins. So if the answer is lost, a second
// try or a reload finds the same seat.
import { Refused } from "../api/Refused";
import { randomToken } from "../api/randomId";
import { roomApi } from "../api/rooms";
import type { Joining } from "../api/types";
import { readStored, writeStored } from "../app/storage";

interface Unanswered {
  room: string;
  tv: boolean;
  token: string;
}

function unansweredToken(room: string, tv: boolean): string | undefined {
  const kept = readStored<Unanswered | null>("joining");
  return kept?.room === room && kept.tv === tv ? kept.token : undefined;
}

/** Returns the new member's token. `sharer` is that of a member who is already on this device. */
export async function joinRoom(room: string, joining: Joining, sharer?: string): Promise<string> {
  const tv = joining.tv ?? false;
  const token = unansweredToken(room, tv) ?? randomToken();
  writeStored("joining", { room, tv, token });
  try {
    await roomApi(room, sharer).join({ ...joining, token, same_device: !!sharer });
  } catch (error) {
    if (error instanceof Refused && error.code === "bad-token") writeStored("joining", null);
    throw error;
  }
  writeStored("joining", null);
  return token;
}

/** The token of a join that was carried out, although its answer never came. */
export async function recoverJoin(room: string, tv: boolean): Promise<string | undefined> {
  const token = unansweredToken(room, tv);
  const isMember =
    token &&
    (await roomApi(room, token)
      .view()
      .catch(() => null));
  if (!isMember) return undefined;
  writeStored("joining", null);
  return token;
}
