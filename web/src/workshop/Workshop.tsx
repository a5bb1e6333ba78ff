import { useLayoutEffect, useState } from "preact/hooks";
import { getSharedDeck } from "../api/sets";
import { currentRoute } from "../app/route";
import { useLoad, useOptionalLoad } from "../ui/loading";
import { PlaceholderPage } from "../ui/Page";
import { CardEditor } from "./CardEditor";
import { DeletedSet } from "./DeletedSet";
import { RELOAD_SET, reloadSet, replaceRoute } from "./navigation";
import { openSet, openSetAsItWas } from "./openSet";
import { PrintPage } from "./PrintPage";
import { SetList } from "./SetList";
import { SetOverview } from "./SetOverview";
import { saveSharedDeck } from "./savedDecks";
import { watchSaving } from "./saving";
import { useStorageChanges } from "./useStorageChanges";
import "./workshop.css";

export function Workshop() {
  const [{ set, deck }] = useState(currentRoute);
  useStorageChanges();
  if (set) return <SetScreen id={set} deck={deck} />;
  return deck ? <SharedDeckScreen code={deck} /> : <SetList />;
}

function SetScreen({ id, deck }: { id: string; deck?: string | undefined }) {
  const { card, sandbox, print } = currentRoute();
  const [version, setVersion] = useState(0);
  useLayoutEffect(() => {
    const reload = () => setVersion((last) => last + 1);
    // Opening the edit link in a tab that shows the set changes only the hash.
    const events = [RELOAD_SET, "hashchange", "online"];
    for (const event of events) addEventListener(event, reload);
    const stop = watchSaving((answer) => !card && answer?.edit.set === id && reload());
    return () => {
      stop();
      for (const event of events) removeEventListener(event, reload);
    };
  }, []);
  const asItWas = useOptionalLoad(() => openSetAsItWas(id));
  const opened = useLoad(() => openSet(id), version) ?? asItWas;
  if (!opened || opened instanceof Error) return <PlaceholderPage error={opened} />;
  if ("deletedName" in opened) return <DeletedSet id={id} name={opened.deletedName} />;
  const { page, editor } = opened;
  if (print !== undefined) return <PrintPage {...opened} />;
  if (deck && editor.DeckPage) return <editor.DeckPage page={page} deck={deck} />;
  if (card && sandbox !== undefined && editor.Sandbox)
    return <editor.Sandbox page={page} card={card} />;
  if (card) return <CardEditor {...opened} id={card} />;
  return <SetOverview {...opened} reload={reloadSet} />;
}

function SharedDeckScreen({ code }: { code: string }) {
  const saved = useLoad(async () => {
    const deck = saveSharedDeck(await getSharedDeck(code));
    // A reload must open this deck as it has been edited since, not fetch the code's again.
    if (currentRoute().deck === code) replaceRoute({ set: deck.set, deck: deck.id });
    return deck;
  });
  return saved && "set" in saved ? (
    <SetScreen id={saved.set} deck={saved.id} />
  ) : (
    <PlaceholderPage error={saved} />
  );
}
