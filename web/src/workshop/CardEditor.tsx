import { Refused } from "../api/Refused";
import type { SetPage } from "../api/types";
import { currentRoute } from "../app/route";
import type { GameUi } from "../games/gameUi";
import { localize, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { classes } from "../ui/classes";
import { TextArea, TextField } from "../ui/fields";
import { attempt } from "../ui/Notices";
import { Page, PlaceholderPage } from "../ui/Page";
import { ErrorList } from "./ErrorList";
import type { AnyCard, CardKind, EditorPlugin } from "./editorPlugin";
import { FilePicker } from "./files";
import { apiOfSet } from "./knownSets";
import { Heading, navigateInWorkshop } from "./navigation";
import { allSaved, useAutosave } from "./useAutosave";

interface Props {
  page: SetPage;
  game: GameUi;
  editor: EditorPlugin;
}

const newCardId = () => `card-${Math.random().toString(36).slice(2, 7)}`;

export const addCard = (page: SetPage, kind: CardKind) =>
  navigateInWorkshop({ set: page.set, card: newCardId(), fresh: kind.id });

export function CardEditor({ id, ...props }: Props & { id: string }) {
  const { page, editor } = props;
  if (!page.yours) return <PlaceholderPage error={new Refused("not-maker")} />;
  for (const kind of editor.kinds) {
    const card = kind.cardsIn(page).find((each) => each.id === id);
    if (card) return <CardForm {...props} kind={kind} first={card} />;
  }
  const kind = editor.kinds.find((each) => each.id === currentRoute().fresh);
  if (!kind) return <PlaceholderPage error={new Refused("not-kept")} />;
  const first = kind.create({ id, name: "", name_en: "", printed: null, picture: null });
  return <CardForm {...props} kind={kind} first={first} />;
}

function CardForm({ page, game, editor, kind, first }: Props & { kind: CardKind; first: AnyCard }) {
  const { card, change, saved, outcome } = useAutosave(page.set, kind, first);
  const back = { set: page.set };
  const problems =
    saved?.problems.filter((each) => each.pile === kind.pile && each.card === card.id) ?? [];
  const unsaved = outcome instanceof Error && outcome.message;
  const api = apiOfSet(page.set);

  async function takePicture(file: File) {
    const stored = await attempt(api.addPicture(file));
    if (stored) change({ picture: stored.name });
  }
  async function duplicate() {
    const twin = { ...card, id: newCardId(), name: card.name.trim() || kind.unnamed() };
    if (await attempt(api.saveCard(kind.pile, twin)))
      navigateInWorkshop({ ...back, card: twin.id });
  }
  async function remove() {
    await allSaved();
    if (await attempt(api.deleteCard(kind.pile, card.id))) navigateInWorkshop(back);
  }

  return (
    <Page game={game} kind="workshop editing">
      <main class="column">
        <div class="row spread">
          <Heading back={back}>{kind.title()}</Heading>
          <span class={classes("small saving", outcome === "saved" && "saved")} role="status">
            {outcome === "saved" && t("保存しました", "Saved")}
            {outcome === "saving" && t("保存しています…", "Saving…")}
          </span>
        </div>
        <div class="preview">
          <div class="row shown">{saved?.face && kind.preview(saved.face)}</div>
          {outcome instanceof Error ? (
            <ErrorList lead={t("保存できていません", "Not saved")} error={outcome} />
          ) : (
            <ul class="problems" aria-live="polite">
              {problems.map(({ text }) => (
                <li key={text.en}>{localize(text)}</li>
              ))}
            </ul>
          )}
        </div>
        <div class="column form">
          {unsaved && (
            <Button onClick={() => change({})}>{t("もう一度保存する", "Try saving again")}</Button>
          )}
          <TextField
            name="name"
            label={t("名前", "Name")}
            value={card.name}
            placeholder={kind.unnamed()}
            onInput={(name) => change({ name })}
          />
          <TextField
            name="name_en"
            label={t("英語の名前（なくてもよい）", "English name (optional)")}
            value={card.name_en ?? ""}
            onInput={(name_en) => change({ name_en })}
          />
          <div class="row even">
            <FilePicker accept="image/png,image/jpeg,image/webp" onFile={takePicture}>
              {t("絵や写真を選ぶ", "Choose a picture")}
            </FilePicker>
            {card.picture && (
              <Button onClick={() => change({ picture: null })}>
                {t("絵をはずす", "No picture")}
              </Button>
            )}
          </div>
          {kind.fields({ page, card, change })}
          <TextArea
            name="printed"
            label={t("カードに書かれた文（表示だけ）", "Its printed wording (only shown)")}
            value={card.printed ?? ""}
            onInput={(printed) => change({ printed })}
          />
          <div class="choices">
            <Button whyDisabled={unsaved} onClick={duplicate}>
              {t("コピーをつくる", "Duplicate")}
            </Button>
            <ConfirmButton label={t("削除する", "Delete")} onConfirm={remove} />
          </div>
        </div>
        <div class="dock row even">
          {editor.Sandbox && (
            <Button
              whyDisabled={unsaved || (problems[0] && localize(problems[0].text)) || null}
              onClick={() => navigateInWorkshop({ ...back, card: card.id, sandbox: "" })}
            >
              {t("ためす", "Try it")}
            </Button>
          )}
          <Button whyDisabled={unsaved} onClick={() => addCard(page, kind)}>
            {t("＋ 次の1枚", "+ Next card")}
          </Button>
          <Button kind="primary" whyDisabled={unsaved} onClick={() => navigateInWorkshop(back)}>
            {t("できた", "Done")}
          </Button>
        </div>
      </main>
    </Page>
  );
}
