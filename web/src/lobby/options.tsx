import type { ComponentChildren } from "preact";
import { say } from "../shell/language";
import { Button } from "../shell/parts";
import type { Table } from "../shell/table";

interface OptionProps {
  table: Table;
  name: string;
  children: ComponentChildren;
}

export const change = (table: Table, name: string, value: unknown) =>
  table.ask("PATCH", "/options", { [name]: value });

export function Switch({ table, name, children }: OptionProps) {
  return (
    <Tick
      on={table.room.options[name] === true}
      disabled={!table.isHost}
      onChange={(on) => change(table, name, on)}
    >
      {children}
    </Tick>
  );
}

export function Tick(props: {
  on: boolean;
  disabled: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}) {
  return (
    <label class="option">
      <span>{props.children}</span>
      <input
        type="checkbox"
        checked={props.on}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Amount(props: OptionProps & { among: number[]; shown(value: number): string }) {
  const { table, name, among, shown } = props;
  const value = Number(table.room.options[name]);
  return (
    <label class="option">
      <span>{props.children}</span>
      <select
        value={value}
        disabled={!table.isHost}
        onChange={(event) => change(table, name, Number(event.currentTarget.value))}
      >
        {[...new Set([...among, value])]
          .sort((a, b) => a - b)
          .map((each) => (
            <option key={each} value={each}>
              {shown(each)}
            </option>
          ))}
      </select>
    </label>
  );
}

export function Reset({ table, name, onReset }: { table: Table; name: string; onReset?(): void }) {
  if (!table.isHost) return null;
  const reset = () => {
    onReset?.();
    change(table, name, null);
  };
  return <Button onClick={reset}>{say("おすすめに戻す", "Back to the recommended")}</Button>;
}
