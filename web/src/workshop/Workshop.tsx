import { useState } from "preact/hooks";
import { Refused } from "../api/Refused";
import { getSharedDeck, setApi } from "../api/sets";
import { currentRoute } from "../app/route";
import { games } from "../games/catalog";
import { useLoad } from "../ui/loading";
import { PlaceholderPage } from "../ui/Page";
import { CardEditor } from "./CardEditor";
import { editTokenOf, forgetSet, rememberSet } from "./knownSets";
import { PrintPage } from "./PrintPage";
import { SetList } from "./SetList";
import { SetOverview } from "./SetOverview";
import { saveSharedDeck } from "./savedDecks";
import { allSaved } from "./useAutosave";
import "./workshop.css";

export function Workshop() {
  const { set, deck } = currentRoute();
  if (set) return <SetScreen id={set} deck={deck} />;
  return deck ? <SharedDeckScreen code={deck} /> : <SetList />;
}

/** An edit link has its token after the #, which browsers never send to a server. */
async function openSet(id: string) {
  const linked = new URLSearchParams(location.hash.slice(1)).get("edit");
  await allSaved();
  const read = (token?: string) => setApi(id, token).read();
  let token = linked ?? editTokenOf(id);
  let page = await read(token).catch((error) => {
    if (error instanceof Refused && error.code === "not-kept") forgetSet(id);
    throw error;
  });
  if (linked && !page.yours) {
    token = editTokenOf(id); // A truncated link must not replace a good stored token.
    page = await read(token);
  }
  const game = games.get(page.guide.game);
  if (!game) throw new Refused("not-kept");
  if (page.name) rememberSet({ id, game: game.name, name: page.name, token });
  // Remove the token from the URL, so that it is safe to share again.
  if (linked) history.replaceState(null, "", location.search);
  return { page, game, ...(await game.loadEditor()) };
}

function SetScreen({ id, deck }: { id: string; deck?: string | undefined }) {
  const [version, setVersion] = useState(0);
  const opened = useLoad(() => openSet(id), version);
  if (!opened || opened instanceof Error) return <PlaceholderPage error={opened} />;
  const { page, editor } = opened;
  const { card, sandbox, print } = currentRoute();
  if (print !== undefined) return <PrintPage {...opened} />;
  if (deck && editor.DeckPage) return <editor.DeckPage page={page} deck={deck} />;
  if (card && sandbox !== undefined && editor.Sandbox)
    return <editor.Sandbox page={page} card={card} />;
  if (card) return <CardEditor {...opened} id={card} />;
  return <SetOverview {...opened} reload={() => setVersion(version + 1)} />;
}

function SharedDeckScreen({ code }: { code: string }) {
  const saved = useLoad(async () => {
    const shared = await getSharedDeck(code);
    return saveSharedDeck(shared);
  });
  return saved && "set" in saved ? (
    <SetScreen id={saved.set} deck={saved.id} />
  ) : (
    <PlaceholderPage error={saved} />
  );
}
