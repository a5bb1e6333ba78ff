import { Refused } from "../api/Refused";
import { setApi } from "../api/sets";
import type { SetPage } from "../api/types";
import { games } from "../games/catalog";
import { editTokenOf, forgetSet, markDeleted, rememberSet } from "./knownSets";
import { discardEdit, isPassing, sendUnsaved } from "./saving";
import { unsavedEdits } from "./unsavedEdits";

const SLOW_MS = 1000;

/** Shown while the server is out of reach, so that its owner can go on editing. */
let lastRead: SetPage | undefined;

const isGone = (error: unknown) => error instanceof Refused && error.code === "not-kept";

/** A set with its game's editor, or just the name of one that its maker has deleted. */
export async function openSet(id: string) {
  // An edit link has its token after the #, which browsers never send to a server.
  const linked = new URLSearchParams(location.hash.slice(1)).get("edit") ?? undefined;
  const opened = await readSet(id, linked).then(withEditor, async (error) => {
    if (isGone(error)) return { deletedName: await nameOfDeleted(id, linked) };
    if (isPassing(error) && lastRead?.set === id && !linked) return withEditor(lastRead);
    throw error;
  });
  // The token is taken out of the URL, so that the URL is safe to share again.
  if (linked) history.replaceState(history.state, "", location.search);
  return opened;
}

/** The set as this tab last read it, for the wait if `openSet` is slow. */
export async function openSetAsItWas(id: string) {
  await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
  return lastRead?.set === id ? withEditor(lastRead) : null;
}

async function readSet(id: string, linked?: string): Promise<SetPage> {
  await sendUnsaved();
  let page = await setApi(id, linked ?? editTokenOf(id)).read();
  // A truncated link must not replace a good stored token.
  const token = page.yours ? linked : undefined;
  if (linked && !token) page = await setApi(id, editTokenOf(id)).read();
  if (page.name) rememberSet({ id, game: page.guide.game, name: page.name, token });
  lastRead = page;
  return page;
}

async function withEditor(page: SetPage) {
  const game = games.get(page.guide.game);
  if (!game) throw new Refused("not-kept");
  return { page, game, ...(await game.loadEditor()) };
}

async function nameOfDeleted(id: string, linked?: string): Promise<string> {
  lastRead = undefined;
  for (const token of new Set([linked, editTokenOf(id)].filter(Boolean))) {
    const found = await setApi(id, token)
      .history()
      .catch((error) => (isGone(error) ? null : Promise.reject(error)));
    if (!found) continue;
    rememberSet({ id, game: found.game, name: found.name, token });
    markDeleted(id);
    return found.name;
  }
  forgetSet(id);
  for (const edit of unsavedEdits(id)) discardEdit(edit.id);
  throw new Refused("not-kept");
}
