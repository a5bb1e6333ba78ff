import { useState } from "preact/hooks";
import { call } from "../../shell/api";
import { copy } from "../../shell/device";
import { Form, Lines } from "../../shell/fields";
import { say } from "../../shell/language";
import { attempt } from "../../shell/Notices";
import { Button, Fold } from "../../shell/parts";
import { type Table, tally } from "../../shell/table";
import type { DeckReport, Kept, KeptDeck } from "../../wire";
import type { SavedDeck } from "../../workshop/decks";
import { Refusal } from "../../workshop/parts";
import { guideOf, tileName } from "../words";
import type { BuilderProps } from "./Builder";
import { deckName } from "./words";

// No word of a list looks like this: a code has no vowels.
const CODE = /^[^\WAEIOU_]{4}[ -]?[^\WAEIOU_]{4}$/i;

function listOf(table: Table, deck: string[]): string {
  const names = guideOf(table).tiles.map(({ id }) => tileName(table, id));
  const isSure = (name: string) =>
    names.filter((each) => each === name).length === 1 && !/[#;＃；]/.test(name);
  return tally(deck)
    .map(([id, copies]) => `${copies} ${isSure(tileName(table, id)) ? tileName(table, id) : id}`)
    .join("\n");
}

export function Sharing(
  props: Pick<BuilderProps, "table" | "ask"> & {
    saved: SavedDeck;
    onChange(changes: Partial<SavedDeck>): void;
  },
) {
  const { table, saved, ask, onChange } = props;
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<Error | null>(null);
  const [shared, setShared] = useState<{ of: SavedDeck; code: string } | null>(null);

  async function share() {
    const { set, deck } = saved;
    const kept = await attempt(call<Kept>("POST", "/decks", { set, deck, name: deckName(saved) }));
    if (kept) setShared({ of: saved, code: kept.name });
  }
  async function take() {
    const code = typed.normalize("NFKC").trim();
    if (!CODE.test(code))
      return onChange({ deck: (await ask<DeckReport>("/deck-check", { deck: typed })).deck });
    const { name, deck } = await call<KeptDeck>("GET", `/decks/${code}`);
    onChange({ name, deck });
  }
  return (
    <Fold kind="sharing" title={say("コードやリストでやりとり", "Share, or type a list")}>
      <div class="choices">
        <Button onClick={share}>{say("コードをつくる", "Get its code")}</Button>
        <Button onClick={() => copy(listOf(table, saved.deck))}>
          {say("リストをコピー", "Copy its list")}
        </Button>
      </div>
      {shared?.of === saved && (
        <Button kind="code" onClick={() => copy(shared.code)}>
          {shared.code}
        </Button>
      )}
      <Form kind="column" onSubmit={() => take().then(() => setError(null), setError)}>
        <Lines
          name="list"
          label={say("コード、または1行に1種類のリスト", "A code, or a list with a tile a line")}
          value={typed}
          placeholder={listOf(table, guideOf(table).decks[0]?.tiles.slice(0, 4) ?? [])}
          onInput={setTyped}
        />
        <Refusal lead={say("読めませんでした", "It was not understood")} error={error} />
        <button type="submit">{say("この内容にする", "Make it the deck")}</button>
      </Form>
    </Fold>
  );
}
