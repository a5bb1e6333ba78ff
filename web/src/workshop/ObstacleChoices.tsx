import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardFace, CardState } from "../api/types";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { useOptionalLoad } from "../ui/loading";
import type { CardKind } from "./editorPlugin";
import { apiOfSet } from "./knownSets";
import { navigateInWorkshop } from "./navigation";
import { newCardId } from "./newCard";
import { discardEdit, saveInstead, sendUnsaved } from "./saving";
import { type Fields, named, only, type UnsavedEdit, without } from "./unsavedEdits";
import type { CardEditing } from "./useCardEditing";

/** What the owner can do about an edit that could not be saved. */
export function ObstacleChoices({ kind, editing }: { kind: CardKind; editing: CardEditing }) {
  const { obstacle, unsaved } = editing;
  if (obstacle?.kind === "deleted") return <Deleted editing={editing} />;
  if (!obstacle || !unsaved) return null;
  if (obstacle.kind === "conflict")
    return <Conflict kind={kind} edit={unsaved} state={obstacle.state} />;
  return (
    <Button onClick={() => (obstacle.kind === "delayed" ? sendUnsaved() : saveInstead(unsaved))}>
      {t("もう一度保存する", "Try saving again")}
    </Button>
  );
}

/** Scrolls into view, since the owner may be far down the form when it appears. */
function Question({ children }: { children: ComponentChildren }) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div ref={panel} class="column question">
      {children}
    </div>
  );
}

function Deleted({ editing: { id, card, edited, unsaved } }: { editing: CardEditing }) {
  const bringBack = () =>
    saveInstead({ ...edited, id, isNew: true, old: {}, new: { name: card.name, ...unsaved?.new } });
  function leave() {
    discardEdit(id);
    navigateInWorkshop({ set: edited.set });
  }
  return (
    <Question>
      <Button kind="primary" onClick={bringBack}>
        {t("この内容でカードを戻す", "Bring it back as it is here")}
      </Button>
      <Button onClick={leave}>{t("削除したままにする", "Leave it deleted")}</Button>
    </Question>
  );
}

function Conflict({ kind, edit, state }: { kind: CardKind; edit: UnsavedEdit; state: CardState }) {
  const { conflicts } = state;
  const theirs = only(edit.card, conflicts);
  const mine = useOptionalLoad(() => {
    // Under an id that the set lacks, the server draws the card and stores nothing.
    const start = { ...edit.card, ...named(edit.new, edit), id: newCardId() };
    return apiOfSet(edit.set).editCard(edit.pile, start.id, { old: {}, new: {}, start });
  }, state);
  const keepMine = () => saveInstead({ ...edit, old: { ...edit.old, ...theirs } });
  const keepTheirs = () =>
    saveInstead({ ...edit, old: without(edit.old, conflicts), new: without(edit.new, conflicts) });
  return (
    <Question>
      <Version
        kind={kind}
        face={mine?.face && { ...mine.face, id: edit.card.id }}
        fields={only(edit.new, conflicts)}
      >
        <Button onClick={keepMine}>
          {t("この画面の内容を残す", "Keep this screen's version")}
        </Button>
      </Version>
      <Version kind={kind} face={state.face} fields={theirs}>
        <Button onClick={keepTheirs}>
          {t("ほかの画面の内容を残す", "Keep the other version")}
        </Button>
      </Version>
    </Question>
  );
}

function Version(props: {
  kind: CardKind;
  face: CardFace | null | undefined;
  fields: Fields;
  children: ComponentChildren;
}) {
  // A card's face shows its keywords and effects, but not every name or number.
  const written = Object.entries(props.fields).filter(
    ([name, value]) =>
      /name|printed/.test(name) || [value].flat().every((each) => typeof each === "number"),
  );
  return (
    <div class="column panel version">
      <div class="row shown">{props.face && props.kind.preview(props.face)}</div>
      {written.map(([name, value]) => (
        <p key={name}>{verbatim([value].flat().join(" / ")) || t("（なし）", "(empty)")}</p>
      ))}
      {props.children}
    </div>
  );
}
