import { useRef } from "preact/hooks";
import type { MatchProps } from "../shell/table";
import { Agreeing } from "./Actions";
import { Cave } from "./Cave";
import { OwnTools } from "./OwnTools";
import { PassedPhone } from "./PassedPhone";
import { Reveal } from "./Reveal";
import { viewOf } from "./words";

export function Round({ table, shared, footer }: MatchProps) {
  const { reveal } = viewOf(table);
  // Only those who waited for the reveal are made to wait through it.
  const waited = useRef(false);
  if (reveal?.verdict) {
    const you = shared.length > 0 ? null : table.room.seat;
    const asTold = { ...table, room: { ...table.room, seat: you } };
    const staged = waited.current && table.mode !== "replay";
    return (
      <Reveal
        table={asTold}
        reveal={reveal}
        verdict={reveal.verdict}
        staged={staged}
        footer={footer}
      />
    );
  }
  waited.current = true;
  if (shared.length > 0 && !footer) return <PassedPhone tables={shared} />;
  return (
    <Cave table={table}>
      {(table.room.seat !== null || table.mode === "live") && <OwnTools table={table} />}
      {footer || (table.room.seat !== null && <Agreeing table={table} />)}
    </Cave>
  );
}
