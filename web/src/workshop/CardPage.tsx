import { here } from "../shell/address";
import { Refused } from "../shell/api";
import { Field, Lines } from "../shell/fields";
import { read, say } from "../shell/language";
import { attempt } from "../shell/Notices";
import { Blank, Page } from "../shell/Page";
import { Button, Confirmed, classes } from "../shell/parts";
import type { GameScreens } from "../shell/table";
import type { Kept, SetPage } from "../wire";
import type { AnyCard, Bench, Kind } from "./bench";
import { FilePicker, Heading, Refusal, visit } from "./parts";
import { allSaved, useSaving } from "./saving";
import { askOfSet } from "./shelf";

interface Props {
  page: SetPage;
  screens: GameScreens;
  bench: Bench;
}

const freshCardId = () => `card-${Math.random().toString(36).slice(2, 7)}`;

export const addCard = (page: SetPage, kind: Kind) =>
  visit({ set: page.set, card: freshCardId(), fresh: kind.id });

export function CardPage({ id, ...props }: Props & { id: string }) {
  const { page, bench } = props;
  if (!page.yours) return <Blank error={new Refused("not-maker")} />;
  for (const kind of bench.kinds) {
    const card = kind.cardsIn(page).find((each) => each.id === id);
    if (card) return <Editing {...props} kind={kind} first={card} />;
  }
  const kind = bench.kinds.find((each) => each.id === here().fresh);
  if (!kind) return <Blank error={new Refused("not-kept")} />;
  const first = kind.fresh({ id, name: "", name_en: "", printed: null, picture: null });
  return <Editing {...props} kind={kind} first={first} />;
}

function Editing({ page, screens, bench, kind, first }: Props & { kind: Kind; first: AnyCard }) {
  const { card, change, saved, outcome } = useSaving(page.set, kind, first);
  const back = { set: page.set };
  const problems =
    saved?.problems.filter((each) => each.pile === kind.pile && each.card === card.id) ?? [];
  const unsaved = outcome instanceof Error && outcome.message;
  const cards = `/cards/${kind.pile}`;

  async function takePicture(file: File) {
    const kept = await attempt(askOfSet<Kept>(page.set, "POST", "/pictures", file));
    if (kept) change({ picture: kept.name });
  }
  async function duplicate() {
    const twin = { ...card, id: freshCardId(), name: card.name.trim() || kind.unnamed() };
    if (await attempt(askOfSet(page.set, "PUT", cards, twin))) visit({ ...back, card: twin.id });
  }
  async function remove() {
    await allSaved();
    if (await attempt(askOfSet(page.set, "DELETE", `${cards}/${encodeURIComponent(card.id)}`)))
      visit(back);
  }

  return (
    <Page screens={screens} kind="workshop editing">
      <main class="column">
        <div class="row spread">
          <Heading back={back}>{kind.title()}</Heading>
          <span class={classes("small saving", outcome === "saved" && "saved")} role="status">
            {outcome === "saved" && say("保存しました", "Saved")}
            {outcome === "saving" && say("保存しています…", "Saving…")}
          </span>
        </div>
        <div class="preview">
          <div class="row shown">{saved?.face && kind.preview(saved.face)}</div>
          {outcome instanceof Error ? (
            <Refusal lead={say("保存できていません", "Not saved")} error={outcome} />
          ) : (
            <ul class="problems" aria-live="polite">
              {problems.map(({ text }) => (
                <li key={text.en}>{read(text)}</li>
              ))}
            </ul>
          )}
        </div>
        <div class="column form">
          {unsaved && (
            <Button onClick={() => change({})}>
              {say("もう一度保存する", "Try saving again")}
            </Button>
          )}
          <Field
            name="name"
            label={say("名前", "Name")}
            value={card.name}
            placeholder={kind.unnamed()}
            onInput={(name) => change({ name })}
          />
          <Field
            name="name_en"
            label={say("英語の名前（なくてもよい）", "English name (optional)")}
            value={card.name_en ?? ""}
            onInput={(name_en) => change({ name_en })}
          />
          <div class="row even">
            <FilePicker accept="image/png,image/jpeg,image/webp" onFile={takePicture}>
              {say("絵や写真を選ぶ", "Choose a picture")}
            </FilePicker>
            {card.picture && (
              <Button onClick={() => change({ picture: null })}>
                {say("絵をはずす", "No picture")}
              </Button>
            )}
          </div>
          {kind.fields({ page, card, change })}
          <Lines
            name="printed"
            label={say("カードに書かれた文（表示だけ）", "Its printed wording (only shown)")}
            value={card.printed ?? ""}
            onInput={(printed) => change({ printed })}
          />
          <div class="choices">
            <Button why={unsaved} onClick={duplicate}>
              {say("コピーをつくる", "Duplicate")}
            </Button>
            <Confirmed label={say("削除する", "Delete")} onSure={remove} />
          </div>
        </div>
        <div class="dock row even">
          {bench.Sandbox && (
            <Button
              why={unsaved || (problems[0] && read(problems[0].text)) || null}
              onClick={() => visit({ ...back, card: card.id, sandbox: "" })}
            >
              {say("ためす", "Try it")}
            </Button>
          )}
          <Button why={unsaved} onClick={() => addCard(page, kind)}>
            {say("＋ 次の1枚", "+ Next card")}
          </Button>
          <Button kind="primary" why={unsaved} onClick={() => visit(back)}>
            {say("できた", "Done")}
          </Button>
        </div>
      </main>
    </Page>
  );
}
