import type { ComponentChildren } from "preact";

interface TextProps {
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  onInput(value: string): void;
}

export function TextField({ name, label, value, placeholder, onInput }: TextProps) {
  return (
    <label class="field" data-repeats>
      <span>{label}</span>
      <input
        name={name}
        value={value}
        placeholder={placeholder}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={ignoreImeEnter}
      />
    </label>
  );
}

export function TextArea({ name, label, value, placeholder, onInput }: TextProps) {
  return (
    <label class="field" data-repeats>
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
function ignoreImeEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.isComposing && event.keyCode === 229) event.preventDefault();
}

interface ControlProps {
  /** Disables the control, and gives the reason. */
  whyDisabled?: string | false;
  children: ComponentChildren;
}

export function Checkbox(props: ControlProps & { on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="option">
      <span>{props.children}</span>
      <input
        type="checkbox"
        checked={props.on}
        disabled={!!props.whyDisabled}
        title={props.whyDisabled || undefined}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Select<T>(
  props: ControlProps & {
    value: T;
    choices: [value: T, shown: string][];
    onChange(value: T): void;
  },
) {
  const { choices, value, whyDisabled } = props;
  const choose = (at: number) => choices[at] && props.onChange(choices[at][0]);
  return (
    <label class="option">
      <span>{props.children}</span>
      <select
        value={choices.findIndex(([each]) => each === value)}
        disabled={!!whyDisabled}
        title={whyDisabled || undefined}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {choices.map(([, shown], at) => (
          <option key={at} value={at}>
            {shown}
          </option>
        ))}
      </select>
    </label>
  );
}
