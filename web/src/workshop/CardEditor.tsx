import { useRef } from "preact/hooks";
import { Refused } from "../api/Refused";
import type { SetPage } from "../api/types";
import { currentRoute } from "../app/route";
import type { GameUi } from "../games/gameUi";
import { localize, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { TextArea, TextField } from "../ui/fields";
import { attempt } from "../ui/Notices";
import { Page, PlaceholderPage } from "../ui/Page";
import { CardActions } from "./CardActions";
import { ChangeList } from "./ChangeList";
import { ErrorList } from "./ErrorList";
import type { CardKind, EditorPlugin } from "./editorPlugin";
import { FilePicker } from "./files";
import { Heading, navigateInWorkshop } from "./navigation";
import { addCard } from "./newCard";
import { ObstacleChoices } from "./ObstacleChoices";
import { obstacleText } from "./obstacleText";
import { savePicture } from "./saving";
import { type EditedCard, unsavedEdits } from "./unsavedEdits";
import { useCardEditing } from "./useCardEditing";

interface Props {
  page: SetPage;
  game: GameUi;
  editor: EditorPlugin;
}

export function CardEditor({ id, ...props }: Props & { id: string }) {
  const { page, editor } = props;
  // The editor stays open even if the set is read again without its card.
  const opened = useRef<ReturnType<typeof findCard>>(undefined);
  opened.current ??= findCard(page, editor, id);
  if (!page.yours) return <PlaceholderPage error={new Refused("not-maker")} />;
  if (!opened.current) return <PlaceholderPage error={new Refused("not-kept")} />;
  const { kind, card, isNew } = opened.current;
  const first = {
    set: page.set,
    pile: kind.pile,
    kind: kind.id,
    unnamed: kind.unnamed(),
    card,
    isNew,
  };
  return <CardForm {...props} kind={kind} first={first} />;
}

/** In the set, among this browser's unsaved edits, or else as the new card that the URL asks for. */
function findCard(page: SetPage, { kinds }: EditorPlugin, id: string) {
  for (const kind of kinds) {
    const card = kind.cardsIn(page).find((each) => each.id === id);
    if (card) return { kind, card, isNew: false };
  }
  const unsaved = unsavedEdits(page.set).find(({ card }) => card.id === id);
  const kind = kinds.find((each) => each.id === (unsaved?.kind ?? currentRoute().fresh));
  if (!kind) return undefined;
  const blank = { id, name: kind.unnamed(), name_en: "", printed: null, picture: null };
  return { kind, card: unsaved?.card ?? kind.create(blank), isNew: !unsaved };
}

function CardForm({
  page,
  game,
  editor,
  kind,
  first,
}: Props & { kind: CardKind; first: EditedCard }) {
  const editing = useCardEditing(first);
  const { card, change, state, status, obstacle } = editing;
  const back = { set: page.set };
  const problems =
    state?.problems.filter((each) => each.pile === kind.pile && each.card === card.id) ?? [];
  const whyUnsaved = obstacle ? obstacleText(obstacle) : false;
  // A delayed edit is sent by itself, so the owner is free to go on.
  const unsaved = obstacle?.kind !== "delayed" && whyUnsaved;
  const untouched = status === "untouched" && t("先に名前を入れてください", "Give it a name first");
  const takePicture = (file: File) => attempt(savePicture(editing.edited, file));

  return (
    <Page game={game} kind="workshop editing">
      <main class="column">
        <div class="row spread">
          <Heading back={back}>{kind.title()}</Heading>
          <span class={classes("small saving", status === "saved" && "saved")} role="status">
            {status === "saved" && t("保存しました", "Saved")}
            {status === "saving" && t("保存しています…", "Saving…")}
          </span>
        </div>
        <div class={classes("preview", obstacle?.kind === "conflict" && "in-conflict")}>
          <div class="row shown">{state?.face && kind.preview(state.face)}</div>
          {whyUnsaved ? (
            <ErrorList lead={t("保存できていません", "Not saved")} error={new Error(whyUnsaved)} />
          ) : (
            <ul class="problems" aria-live="polite">
              {problems.map(({ text }) => (
                <li key={text.en}>{localize(text)}</li>
              ))}
            </ul>
          )}
        </div>
        <div class="column form">
          <ObstacleChoices kind={kind} editing={editing} />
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
          {status !== "untouched" && (
            <ChangeList set={page.set} card={card.id} version={state} onUndone={editing.refresh} />
          )}
          <CardActions editing={editing} whyNot={unsaved} />
        </div>
        <div class="dock row even">
          {editor.Sandbox && (
            <Button
              whyDisabled={
                whyUnsaved || untouched || (problems[0] && localize(problems[0].text)) || null
              }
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
