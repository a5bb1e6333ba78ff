import { t } from "../../../i18n/language";
import { refusalText } from "../../../i18n/refusals";
import { whyNotNow } from "../../../room/match/legalSteps";
import { Button } from "../../../ui/Button";
import type { TsumiSession } from "../types";
import { startsMove } from "./selection";

/** Takes back the latest step together with the picks that it led to. */
export function TakeBack({ session }: { session: TsumiSession }) {
  const { undoable, paused } = session.room;
  const steps = undoable.length - Math.max(0, undoable.map(startsMove).lastIndexOf(true));
  const why =
    session.mode !== "play" || paused
      ? whyNotNow(session)
      : steps === 0 && refusalText("no-take-back");
  return (
    <Button kind="stacked" icon="undo" whyDisabled={why} onClick={() => session.takeBack(steps)}>
      {t("待った", "Undo")}
    </Button>
  );
}
