import { useState } from "preact/hooks";
import { games } from "../games";
import { goTo, here } from "../shell/address";
import { call } from "../shell/api";
import { Field, Form } from "../shell/fields";
import { say } from "../shell/language";
import { attempt } from "../shell/Notices";
import { Page } from "../shell/Page";
import { Button, Fold } from "../shell/parts";
import type { GameScreens } from "../shell/table";
import type { SetMade } from "../wire";
import { Download, FilePicker, Refusal, SET_FILES, visit } from "./parts";
import { knownSets, knowSet, setName } from "./shelf";

function enter({ set, game, token }: SetMade, name: string): void {
  knowSet({ id: set, game, name, token });
  visit({ set });
}

export async function makeSet(
  copy_of: string,
  blank: boolean,
  name = say("わたしのセット", "My set"),
) {
  const made = await attempt(call<SetMade>("POST", "/sets", { copy_of, blank, name }));
  if (made) enter(made, name);
}

export function Sets() {
  const { room } = here();
  return (
    <Page kind="workshop">
      <main class="column">
        {room && (
          <Button icon="previous" onClick={() => goTo({ room })}>
            {say("部屋に戻る", "Back to the room")}
          </Button>
        )}
        <h1>{say("自分のカードとデッキ", "Your own cards and decks")}</h1>
        <p class="small">
          {say(
            "標準のセットの効果は、わたしたちが作った代用品です。本物のカードを入力したり、新しいカードを考えたりして、あそべます。",
            "The built-in effects are our stand-ins. Enter the real cards, or design new ones, and play with them.",
          )}
        </p>
        {[...games.values()].map((screens) => (
          <OfGame key={screens.name} screens={screens} />
        ))}
        <FromFile />
        <DeckByCode />
      </main>
    </Page>
  );
}

function OfGame({ screens }: { screens: GameScreens }) {
  const game = screens.name;
  return (
    <section class={`column panel shelf ${game}`}>
      <h2>{screens.title()}</h2>
      {[...knownSets(game), { id: game, name: "", token: undefined }].map((each) => (
        <Button key={each.id} kind="row spread" onClick={() => visit({ set: each.id })}>
          {setName(each)}
          <span class="tag">
            {each.token ? say("編集できる", "yours") : say("読むだけ", "read only")}
          </span>
        </Button>
      ))}
      <div class="choices">
        <Form kind="column" onSubmit={() => makeSet(game, true)}>
          <button type="submit" class="primary">
            {say("新しいセット", "New set")}
          </button>
        </Form>
        <Form kind="column" onSubmit={() => makeSet(game, false)}>
          <button type="submit">{say("標準をコピー", "Copy ours")}</button>
        </Form>
      </div>
    </section>
  );
}

function FromFile() {
  const [error, setError] = useState<Error | null>(null);
  function upload(file: File) {
    const name = [...file.name.replace(/(.)\.\w+$/, "$1").normalize()].slice(0, 80).join("");
    const path = `/sets/file?name=${encodeURIComponent(name)}`;
    return call<SetMade>("POST", path, file).then((made) => enter(made, name), setError);
  }
  return (
    <section class="column">
      <h2>{say("表計算ソフトから", "From a spreadsheet")}</h2>
      <FilePicker accept={SET_FILES} onFile={upload}>
        {say("表やセットのファイルを開く", "Open a table or a saved set")}
      </FilePicker>
      <Refusal
        lead={say("何も読みこんでいません。直すところ：", "Nothing was imported. To mend:")}
        error={error}
      />
      <Fold title={say("ひな形をダウンロード", "Download a template")}>
        {[...games.values()].map(({ name, title }) => (
          <div key={name} class="option">
            {title()}
            <span class="row">
              <Download path={`/games/${name}/template`} format="xlsx">
                {"XLSX"}
              </Download>
              <Download path={`/games/${name}/template`} format="csv">
                {"CSV"}
              </Download>
            </span>
          </div>
        ))}
      </Fold>
    </section>
  );
}

function DeckByCode() {
  const [code, setCode] = useState("");
  return (
    <Form kind="row ends" onSubmit={() => code.trim() && visit({ deck: code.trim() })}>
      <Field
        name="code"
        label={say("デッキのコード", "A deck's code")}
        value={code}
        onInput={setCode}
      />
      <button type="submit">{say("開く", "Open")}</button>
    </Form>
  );
}
