import { useState } from "preact/hooks";
import { games } from "../games";
import { here } from "../shell/address";
import { call, persist, Refused } from "../shell/api";
import { useLoaded } from "../shell/loading";
import { Blank } from "../shell/Page";
import type { KeptDeck, SetPage } from "../wire";
import { CardPage } from "./CardPage";
import { adoptDeck } from "./decks";
import { OneSet } from "./OneSet";
import { Print } from "./Print";
import { Sets } from "./Sets";
import { allSaved } from "./saving";
import { forgetSet, knowSet, setPath, tokenOf } from "./shelf";
import "./workshop.css";

export function Workshop() {
  const { set, deck } = here();
  if (set) return <InSet id={set} deck={deck} />;
  return deck ? <SharedDeck code={deck} /> : <Sets />;
}

/** An edit link holds its token after the #, which no server or log is sent. */
async function open(id: string) {
  const linked = new URLSearchParams(location.hash.slice(1)).get("edit");
  await allSaved();
  const read = (token?: string) =>
    persist(() => call<SetPage>("GET", setPath(id), undefined, token));
  let token = linked ?? tokenOf(id);
  let page = await read(token).catch((error) => {
    if (error instanceof Refused && error.code === "not-kept") forgetSet(id);
    throw error;
  });
  if (linked && !page.yours) {
    token = tokenOf(id); // A link that was cut short must not take the place of a good one.
    page = await read(token);
  }
  const screens = games.get(page.guide.game);
  if (!screens) throw new Refused("not-kept");
  if (page.name) knowSet({ id, game: screens.name, name: page.name, token });
  // So that the address is safe to share again.
  if (linked) history.replaceState(null, "", location.search);
  return { page, screens, ...(await screens.bench()) };
}

function InSet({ id, deck }: { id: string; deck?: string | undefined }) {
  const [edition, setEdition] = useState(0);
  const opened = useLoaded(() => open(id), edition);
  if (!opened || opened instanceof Error) return <Blank error={opened} />;
  const { page, bench } = opened;
  const { card, sandbox, print } = here();
  if (print !== undefined) return <Print {...opened} />;
  if (deck && bench.DeckPage) return <bench.DeckPage page={page} deck={deck} />;
  if (card && sandbox !== undefined && bench.Sandbox)
    return <bench.Sandbox page={page} card={card} />;
  if (card) return <CardPage {...opened} id={card} />;
  return <OneSet {...opened} reload={() => setEdition(edition + 1)} />;
}

function SharedDeck({ code }: { code: string }) {
  const saved = useLoaded(async () => {
    const shared = await call<KeptDeck>("GET", `/decks/${encodeURIComponent(code)}`);
    return adoptDeck(shared);
  });
  return saved && "set" in saved ? (
    <InSet id={saved.set} deck={saved.id} />
  ) : (
    <Blank error={saved} />
  );
}
