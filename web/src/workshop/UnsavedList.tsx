import { useLayoutEffect } from "preact/hooks";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { offerUndo } from "../ui/Notices";
import { useRedraw } from "../ui/useRedraw";
import { navigateInWorkshop } from "./navigation";
import { obstacleText } from "./obstacleText";
import { discardEdit, obstacleTo, saveInstead, watchSaving } from "./saving";
import { named, type UnsavedEdit, unsavedEdits } from "./unsavedEdits";

/** The edits that their owner has left before they were stored. */
export function UnsavedList({ set }: { set: string }) {
  const redraw = useRedraw();
  useLayoutEffect(() => watchSaving(redraw), []);
  const edits = unsavedEdits(set);
  if (edits.length === 0) return null;
  return (
    <div class="column panel problems unsaved" role="status">
      <strong>{t("まだ保存できていない変更", "Changes that are not saved yet")}</strong>
      {edits.map((edit) => (
        <UnsavedCard key={edit.id} edit={edit} />
      ))}
    </div>
  );
}

function UnsavedCard({ edit }: { edit: UnsavedEdit }) {
  const obstacle = obstacleTo(edit);
  const name = String(named(edit.new, edit).name ?? edit.card.name);
  function discard() {
    discardEdit(edit.id);
    offerUndo(t("変更を捨てました", "The change was discarded"), () => saveInstead(edit));
  }
  return (
    <div class="row">
      <Button onClick={() => navigateInWorkshop({ set: edit.set, card: edit.card.id })}>
        {`${verbatim(name)} — ${obstacle ? obstacleText(obstacle) : t("保存しています…", "Saving…")}`}
      </Button>
      <Button kind="discard" onClick={discard}>
        {t("捨てる", "Discard")}
      </Button>
    </div>
  );
}
