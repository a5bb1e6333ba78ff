import { useState } from "preact/hooks";
import { getSharedDeck, shareDeck } from "../../../api/sets";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Collapsible } from "../../../ui/Collapsible";
import { Form } from "../../../ui/Form";
import { TextArea } from "../../../ui/fields";
import { attempt } from "../../../ui/Notices";
import { copyText } from "../../../ui/share";
import { tally } from "../../../ui/tally";
import { ErrorList } from "../../../workshop/ErrorList";
import type { SavedDeck } from "../../../workshop/savedDecks";
import type { DeckApi } from "../api";
import { tileName } from "../text/tiles";
import type { TsumiGuide } from "../types";
import { deckName } from "./deckName";

// A deck code has no vowels, so a tile's name is not mistaken for one.
const CODE = /^[^\WAEIOU_]{4}[ -]?[^\WAEIOU_]{4}$/i;

function deckListText(guide: TsumiGuide, deck: string[]): string {
  const names = guide.tiles.map(({ id }) => tileName(guide, id));
  const isUnambiguous = (name: string) =>
    names.filter((each) => each === name).length === 1 && !/[#;＃；]/.test(name);
  return tally(deck)
    .map(
      ([id, copies]) =>
        `${copies} ${isUnambiguous(tileName(guide, id)) ? tileName(guide, id) : id}`,
    )
    .join("\n");
}

export function Sharing(props: {
  guide: TsumiGuide;
  api: DeckApi;
  saved: SavedDeck;
  onChange(changes: Partial<SavedDeck>): void;
}) {
  const { guide, saved, api, onChange } = props;
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<Error | null>(null);
  const [shared, setShared] = useState<{ of: SavedDeck; code: string } | null>(null);

  async function share() {
    const { set, deck } = saved;
    const stored = await attempt(shareDeck({ set, deck, name: deckName(saved) }));
    if (stored) setShared({ of: saved, code: stored.name });
  }
  async function take() {
    const code = typed.normalize("NFKC").trim();
    if (!CODE.test(code)) return onChange({ deck: (await api.check(typed)).deck });
    const { name, deck } = await getSharedDeck(code);
    onChange({ name, deck });
  }
  return (
    <Collapsible kind="sharing" title={t("コードやリストでやりとり", "Share, or type a list")}>
      <div class="choices">
        <Button onClick={share}>{t("コードをつくる", "Get its code")}</Button>
        <Button onClick={() => copyText(deckListText(guide, saved.deck))}>
          {t("リストをコピー", "Copy its list")}
        </Button>
      </div>
      {shared?.of === saved && (
        <Button kind="code" onClick={() => copyText(shared.code)}>
          {shared.code}
        </Button>
      )}
      <Form kind="column" onSubmit={() => take().then(() => setError(null), setError)}>
        <TextArea
          name="list"
          label={t("コード、または1行に1種類のリスト", "A code, or a list with a tile a line")}
          value={typed}
          placeholder={deckListText(guide, guide.decks[0]?.tiles.slice(0, 4) ?? [])}
          onInput={setTyped}
        />
        <ErrorList lead={t("読めませんでした", "It was not understood")} error={error} />
        <button type="submit">{t("この内容にする", "Make it the deck")}</button>
      </Form>
    </Collapsible>
  );
}
