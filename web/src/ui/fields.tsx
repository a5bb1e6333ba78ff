import type { ComponentChildren } from "preact";
import { notify } from "./Notices";
import { useChoice } from "./useChoice";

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

function Option(props: ControlProps & { control: ComponentChildren }) {
  const { whyDisabled, control } = props;
  return (
    // biome-ignore lint/a11y: the control is in the label, and its title gives the reason too.
    <label class="option" onClick={() => whyDisabled && notify(whyDisabled)}>
      <span>{props.children}</span>
      {control}
    </label>
  );
}

export function Checkbox(props: ControlProps & { on: boolean; onChange(on: boolean): unknown }) {
  const [on, choose] = useChoice(props.on, props.onChange);
  const control = (
    <input
      type="checkbox"
      checked={on}
      disabled={!!props.whyDisabled}
      title={props.whyDisabled || undefined}
      onChange={(event) => choose(event.currentTarget.checked)}
    />
  );
  return <Option {...props} control={control} />;
}

export function Select<T>(
  props: ControlProps & {
    value: T;
    choices: [value: T, shown: string][];
    onChange(value: T): unknown;
  },
) {
  const { choices, value, whyDisabled } = props;
  const [chosen, choose] = useChoice(
    choices.findIndex(([each]) => each === value),
    (at) => choices[at] && props.onChange(choices[at][0]),
  );
  const control = (
    <select
      value={chosen}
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
  );
  return <Option {...props} control={control} />;
}
