import { Hint } from "../shell/Hint";
import { say } from "../shell/language";
import type { Table } from "../shell/table";
import { HoldToLook } from "./Hand";
import { Findings, Notebook } from "./Notebook";
import { Statements } from "./Statements";
import { stepText } from "./steps";

/** The only part of a round's screen behind which there are secrets. */
export function OwnTools({ table }: { table: Table }) {
  const { seat, result } = table.room;
  const plays = seat !== null && table.mode !== "replay" && !result;
  return (
    <div class="row own-tools">
      {seat !== null && <HoldToLook table={table} />}
      {seat === null && <p class="small">{say("観戦しています", "You are watching")}</p>}
      <Notebook table={table} />
      {plays && <Statements table={table} />}
      {plays && <Hint table={table} inWords={(step) => stepText(table, step)} />}
      {plays && <Findings table={table} />}
    </div>
  );
}
