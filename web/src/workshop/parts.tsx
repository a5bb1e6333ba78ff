import type { ComponentChild, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { goTo, here, type Place } from "../shell/address";
import { apiUrl } from "../shell/api";
import { Choice, Form, Lines } from "../shell/fields";
import { language, type Phrases, say, wordIn } from "../shell/language";
import { Button, Fold, Icon } from "../shell/parts";
import { askOfSet } from "./shelf";

/** Within the workshop, the room that someone came from is kept for the way back. */
export function visit(place: Place): void {
  const { room } = here();
  goTo(room ? { ...place, room } : place);
}

export function Heading({ back, children }: { back: Place; children: ComponentChildren }) {
  return (
    <div class="row heading">
      <Button
        kind="quiet"
        icon="previous"
        label={say("戻る", "Back")}
        onClick={() => visit(back)}
      />
      <h1>{children}</h1>
    </div>
  );
}

/** Every line of a refusal, which stays until the next try. */
export function Refusal({ lead, error }: { lead: string; error: Error | null }) {
  if (!error) return null;
  return (
    <div class="panel problems" role="alert">
      <strong>{lead}</strong>
      <ul>
        {error.message.split("\n").map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </div>
  );
}

export function FilePicker(props: {
  accept: string;
  onFile(file: File): Promise<unknown>;
  children: string;
}) {
  const [busy, setBusy] = useState(false);
  async function take(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    setBusy(true);
    await props.onFile(file);
    setBusy(false);
    input.value = ""; // So that the same file can be chosen again, once it is mended.
  }
  return (
    <label class="button with-icon file-picker">
      <Icon name="folder" />
      {busy ? say("読みこんでいます…", "Reading…") : props.children}
      <input type="file" accept={props.accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

export const SET_FILES = ".csv,.tsv,.txt,.xlsx,.zip";

export function Download(props: { path: string; format: string; children: ComponentChildren }) {
  const address = apiUrl(`${props.path}?format=${props.format}&language=${language()}`);
  return (
    <a class="button" href={address.href} download>
      <Icon name="download" />
      {props.children}
    </a>
  );
}

interface MenuProps<T> {
  value: T;
  onChange(value: T): void;
  children: ComponentChildren;
}

export const entries = <Key extends string>(phrases: Phrases<Key>) =>
  (Object.keys(phrases) as Key[]).map((key): [Key, string] => [key, wordIn(phrases, key)]);

export function Menu<Key extends string>({ of, ...menu }: MenuProps<Key> & { of: Phrases<Key> }) {
  return <Choice {...menu} among={entries(of)} />;
}

/** A menu that may be left empty. */
export function Perhaps<T>(props: MenuProps<T | null> & { among: [T, string][] }) {
  return <Choice {...props} among={[[null, say("なし", "none")], ...props.among]} />;
}

export const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at): [number, string] => {
    const value = from + at;
    return [value, from < 0 && value > 0 ? `+${value}` : String(value)];
  });

export function Count({ from, to, ...menu }: MenuProps<number> & { from: number; to: number }) {
  return <Choice {...menu} among={numbers(from, Math.max(to, menu.value))} />;
}

interface ChainProps<T> {
  items: T[];
  onChange(items: T[]): void;
  fresh(): T;
  fewest?: number;
  adding?: string;
  each(item: T, change: (item: T) => void): ComponentChild;
}

/** Effects that follow one another, or the options of a choice. */
export function Chain<T>({ items, onChange, fresh, fewest = 1, adding, each }: ChainProps<T>) {
  const spliced = (at: number, count: number, ...added: T[]) =>
    onChange([...items.slice(0, at), ...added, ...items.slice(at + count)]);
  return (
    <ol class="chain">
      {items.map((item, at) => (
        <li key={at}>
          {each(item, (changed) => spliced(at, 1, changed))}
          {items.length > fewest && (
            <div class="row even">
              {at > 0 && (
                <Button
                  kind="small"
                  onClick={() => spliced(at - 1, 2, item, ...items.slice(at - 1, at))}
                >
                  {say("ひとつ前へ", "Move up")}
                </Button>
              )}
              <Button kind="small" onClick={() => spliced(at, 1)}>
                {say("これをはずす", "Remove this")}
              </Button>
            </div>
          )}
        </li>
      ))}
      <li class="adding">
        <Button onClick={() => onChange([...items, fresh()])}>
          {adding ?? (items[0] ? say("＋ 次の効果", "+ Next effect") : say("＋ 効果", "+ Effect"))}
        </Button>
      </li>
    </ol>
  );
}

/** For those who would rather type an effect than choose it. */
export function Typing<T>(props: {
  set: string;
  when?: string | null;
  example: string;
  onRead(effect: T): void;
}) {
  const [text, setText] = useState("");
  const [error, setError] = useState<Error | null>(null);
  const read = () =>
    askOfSet<T>(props.set, "POST", "/effects", { text, when: props.when ?? null }).then(
      (effect) => {
        setError(null);
        props.onRead(effect);
      },
      setError,
    );
  return (
    <Fold title={say("文で入力する", "Type it instead")}>
      <Form kind="column" onSubmit={read}>
        <Lines
          name="effect"
          label={say("効果の文", "The effect's text")}
          value={text}
          placeholder={props.example}
          onInput={setText}
        />
        <Refusal lead={say("読めませんでした", "It was not understood")} error={error} />
        <button type="submit">{say("この文にする", "Use this text")}</button>
      </Form>
    </Fold>
  );
}
