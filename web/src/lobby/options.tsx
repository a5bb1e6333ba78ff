import type { ComponentChildren } from "preact";
import { Choice, Tick } from "../shell/fields";
import { say } from "../shell/language";
import { Button } from "../shell/parts";
import { reason } from "../shell/refusals";
import type { RoomTable } from "../shell/table";

interface OptionProps {
  table: RoomTable;
  name: string;
  children: ComponentChildren;
}

export const hostOnly = (table: RoomTable) => !table.isHost && reason("host-only");

export const change = (table: RoomTable, name: string, value: unknown) =>
  table.ask("PATCH", "/options", { [name]: value });

/** A fold of options, which tells a guest why they cannot change them. */
export function Options(props: { table: RoomTable; title: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{props.title}</summary>
      {!props.table.isHost && (
        <p class="small">
          {say("変更できるのはホストだけです。", "Only the host can change these.")}
        </p>
      )}
      {props.children}
    </details>
  );
}

export function Switch({ table, name, children }: OptionProps) {
  return (
    <Tick
      on={table.room.options[name] === true}
      why={hostOnly(table)}
      onChange={(on) => change(table, name, on)}
    >
      {children}
    </Tick>
  );
}

export function Amount(props: OptionProps & { among: number[]; shown(value: number): string }) {
  const { table, name, among, shown } = props;
  const value = Number(table.room.options[name]);
  const amounts = [...new Set([...among, value])].sort((a, b) => a - b);
  return (
    <Choice
      value={value}
      among={amounts.map((each) => [each, shown(each)])}
      why={hostOnly(table)}
      onChange={(amount) => change(table, name, amount)}
    >
      {props.children}
    </Choice>
  );
}

export function Reset({
  table,
  name,
  onReset,
}: {
  table: RoomTable;
  name: string;
  onReset?(): void;
}) {
  if (!table.isHost) return null;
  const reset = () => {
    onReset?.();
    change(table, name, null);
  };
  return <Button onClick={reset}>{say("おすすめに戻す", "Back to the recommended")}</Button>;
}
