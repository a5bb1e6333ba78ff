import { say } from "../shell/language";
import { Button } from "../shell/parts";
import { reason } from "../shell/refusals";
import { type Table, whyNotNow } from "../shell/table";
import { isOpening } from "./selection";

/** Takes back the latest step together with the picks that it led to. */
export function TakeBack({ table }: { table: Table }) {
  const { undoable, paused } = table.room;
  const steps = undoable.length - Math.max(0, undoable.map(isOpening).lastIndexOf(true));
  const why =
    table.mode !== "live" || paused ? whyNotNow(table) : steps === 0 && reason("no-take-back");
  return (
    <Button kind="stacked" icon="undo" why={why} onClick={() => table.takeBack(steps)}>
      {say("待った", "Undo")}
    </Button>
  );
}
