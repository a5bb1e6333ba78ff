import { useState } from "preact/hooks";
import { currentRoute, navigate } from "../app/route";
import { games } from "../games/catalog";
import type { GameUi } from "../games/gameUi";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Collapsible } from "../ui/Collapsible";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { Backup, useRestoredNotice } from "./Backup";
import { ImportSet } from "./ImportSet";
import { deletedSets, knownSets, setName } from "./knownSets";
import { makeSet } from "./makeSet";
import { navigateInWorkshop } from "./navigation";

export function SetList() {
  const { room } = currentRoute();
  useRestoredNotice();
  return (
    <Page kind="workshop">
      <main class="column">
        {room && (
          <Button icon="previous" onClick={() => navigate({ room })}>
            {t("部屋に戻る", "Back to the room")}
          </Button>
        )}
        <h1>{t("自分のカードとデッキ", "Your own cards and decks")}</h1>
        <p class="small">
          {t(
            "標準のセットの効果は、わたしたちが作った代用品です。本物のカードを入力したり、新しいカードを考えたりして、あそべます。",
            "The built-in effects are our stand-ins. Enter the real cards, or design new ones, and play with them.",
          )}
        </p>
        {[...games.values()].map((game) => (
          <SetsOfGame key={game.name} game={game} />
        ))}
        <ImportSet />
        <DeckByCode />
        <div>
          <Collapsible
            kind="backup"
            title={t("このブラウザのバックアップ", "Back up this browser")}
          >
            <Backup />
          </Collapsible>
          <DeletedSets />
        </div>
      </main>
    </Page>
  );
}

function SetsOfGame({ game }: { game: GameUi }) {
  return (
    <section class={`column panel game-sets ${game.name}`}>
      <h2>{game.title()}</h2>
      {[...knownSets(game.name), { id: game.name, name: "", token: undefined }].map((each) => (
        <Button
          key={each.id}
          kind="row spread"
          onClick={() => navigateInWorkshop({ set: each.id })}
        >
          {setName(each)}
          <span class="tag">
            {each.token ? t("編集できる", "yours") : t("読むだけ", "read only")}
          </span>
        </Button>
      ))}
      <div class="choices">
        <Form kind="column" onSubmit={() => makeSet(game.name, true)}>
          <button type="submit" class="primary">
            {t("新しいセット", "New set")}
          </button>
        </Form>
        <Form kind="column" onSubmit={() => makeSet(game.name, false)}>
          <button type="submit">{t("標準をコピー", "Copy ours")}</button>
        </Form>
      </div>
    </section>
  );
}

function DeletedSets() {
  if (deletedSets().length === 0) return null;
  return (
    <Collapsible kind="deleted-sets" title={t("削除したセット", "Deleted sets")}>
      {deletedSets().map((each) => (
        <Button key={each.id} onClick={() => navigateInWorkshop({ set: each.id })}>
          {setName(each)}
        </Button>
      ))}
    </Collapsible>
  );
}

function DeckByCode() {
  const [code, setCode] = useState("");
  return (
    <Form kind="row ends" onSubmit={() => code.trim() && navigateInWorkshop({ deck: code.trim() })}>
      <TextField
        name="code"
        label={t("デッキのコード", "A deck's code")}
        value={code}
        onInput={setCode}
      />
      <button type="submit">{t("開く", "Open")}</button>
    </Form>
  );
}
