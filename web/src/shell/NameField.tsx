import { say } from "./language";

export function NameField({ name, onName }: { name: string; onName(name: string): void }) {
  return (
    <label class="field">
      {say("あなたの名前", "Your name")}
      <input
        name="name"
        value={name}
        maxLength={24}
        autocomplete="off"
        onInput={(event) => onName(event.currentTarget.value)}
        onKeyDown={holdBackConfirmingEnter}
      />
    </label>
  );
}

/** The Enter that confirms Japanese input must not submit; Safari reports it as key code 229. */
export function holdBackConfirmingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.isComposing && event.keyCode === 229) event.preventDefault();
}
