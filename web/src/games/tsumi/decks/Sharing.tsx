import { useState } from "preact/hooks";
import { host } from "#host";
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
import { deckName, isSameDeck } from "../../../workshop/savedDecks";
import type { DeckApi } from "../api";
import { tileOf } from "../lookup";
import { tileName } from "../text/tiles";
import type { TsumiGuide } from "../types";
import type { DeckEditing } from "./useDeckEditing";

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

export function Sharing(props: { guide: TsumiGuide; api: DeckApi; editing: DeckEditing }) {
  const { guide, api } = props;
  const { saved, change, startFrom } = props.editing;
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<Error | null>(null);
  const [shared, setShared] = useState<{ of: string; code: string } | null>(null);

  async function share() {
    const { set, deck } = saved;
    const stored = await attempt(shareDeck({ set, deck, name: deckName(saved) }));
    if (stored) setShared({ of: JSON.stringify(saved), code: stored.name });
  }
  async function take() {
    const code = typed.normalize("NFKC").trim();
    if (CODE.test(code)) return takeCode(code);
    const { deck } = await api.check(typed);
    if (deck.length === 0)
      throw new Error(t("コードかリストを入れてください", "Enter a code or a list"));
    change(() => ({ deck }));
  }
  async function takeCode(code: string) {
    const { set, name, deck } = await getSharedDeck(code);
    // A copy of a set has the same tiles, so it can use the original's decks.
    if (set !== saved.set && !deck.every((id) => tileOf(guide, id)))
      throw new Error(
        t(
          "別のセットのデッキです。「自分のカードとデッキ」でコードを開いてください",
          "That deck is of another set. Open its code under “Your own cards and decks”",
        ),
      );
    if (!isSameDeck(deck, saved.deck)) startFrom({ name, deck });
  }
  return (
    <Collapsible kind="sharing" title={t("コードやリストでやりとり", "Share, or type a list")}>
      <div class="choices">
        <Button
          onClick={share}
          whyDisabled={
            host.isThisDevice &&
            t(
              "コードにはサーバーが必要です。かわりにリストをコピーしてください",
              "A code needs a server. Copy the list instead",
            )
          }
        >
          {t("コードをつくる", "Get its code")}
        </Button>
        <Button onClick={() => copyText(deckListText(guide, saved.deck))}>
          {t("リストをコピー", "Copy its list")}
        </Button>
      </div>
      {shared?.of === JSON.stringify(saved) && (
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
