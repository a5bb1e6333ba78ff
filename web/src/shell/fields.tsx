import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Phrases, say } from "./language";
import { recall, remember } from "./memory";

interface FieldProps {
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  onInput(value: string): void;
}

export function Field({ name, label, value, placeholder, onInput }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        name={name}
        value={value}
        placeholder={placeholder}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={holdBackConfirmingEnter}
      />
    </label>
  );
}

export function Lines({ name, label, value, placeholder, onInput }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        name={name}
        rows={3}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** The Enter that confirms Japanese input must not submit; Safari reports it as key code 229. */
function holdBackConfirmingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.isComposing && event.keyCode === 229) event.preventDefault();
}

const nicknames: Phrases<string>[string][] = [
  ["どんぐり", "Acorn"],
  ["くるみ", "Walnut"],
  ["きのこ", "Mushroom"],
  ["だんご", "Dumpling"],
  ["もみじ", "Maple"],
  ["みかん", "Tangerine"],
  ["こいし", "Pebble"],
  ["わらび", "Fern"],
];

/** A name field that may be left empty, so that nobody has to type before they play. */
export function useName(label: string, remembered = true) {
  const [typed, setTyped] = useState((remembered && recall<string>("name")) || "");
  const [nickname] = useState(() => nicknames[Math.floor(Math.random() * nicknames.length)]);
  const offered = nickname ? say(...nickname) : "";
  return {
    field: (
      <Field name="name" label={label} value={typed} placeholder={offered} onInput={setTyped} />
    ),
    take() {
      if (remembered) remember("name", typed.trim());
      return typed.trim() || offered;
    },
  };
}

/** A form whose submit does not load a page, and cannot be sent twice at once. */
export function Form(props: { kind: string; onSubmit(): unknown; children: ComponentChildren }) {
  const [flight] = useState({ busy: false });
  async function submit(event: Event) {
    event.preventDefault();
    if (flight.busy) return;
    flight.busy = true;
    await props.onSubmit();
    flight.busy = false;
  }
  return (
    <form class={props.kind} onSubmit={submit}>
      {props.children}
    </form>
  );
}

interface ControlProps {
  /** Why it cannot be changed. */
  why?: string | false;
  children: ComponentChildren;
}

export function Tick(props: ControlProps & { on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="option">
      <span>{props.children}</span>
      <input
        type="checkbox"
        checked={props.on}
        disabled={!!props.why}
        title={props.why || undefined}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Choice<T>(
  props: ControlProps & { value: T; among: [value: T, shown: string][]; onChange(value: T): void },
) {
  const { among, value, why } = props;
  const choose = (at: number) => among[at] && props.onChange(among[at][0]);
  return (
    <label class="option">
      <span>{props.children}</span>
      <select
        value={among.findIndex(([each]) => each === value)}
        disabled={!!why}
        title={why || undefined}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {among.map(([, shown], at) => (
          <option key={at} value={at}>
            {shown}
          </option>
        ))}
      </select>
    </label>
  );
}
