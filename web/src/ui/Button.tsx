import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { notify } from "./Notices";

export interface ButtonProps {
  onClick(): void;
  kind?: string;
  icon?: string;
  /** Disables the button. A tap then shows this reason, so that nobody is left guessing. */
  whyDisabled?: string | false | null;
  label?: string;
  pressed?: boolean;
  /** The step of the game that a tap makes, if it makes one. */
  step?: string;
  children?: ComponentChildren;
}

export function Button({
  onClick,
  kind,
  icon,
  whyDisabled,
  label,
  pressed,
  step,
  children,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={classes(kind, icon && "with-icon")}
      aria-disabled={whyDisabled ? true : undefined}
      title={whyDisabled || undefined}
      aria-label={label}
      aria-pressed={pressed}
      data-step={whyDisabled ? undefined : step}
      onClick={() => (whyDisabled ? notify(whyDisabled) : onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button for what cannot be undone: the first tap asks, and the second confirms. */
export function ConfirmButton({ label, onConfirm }: { label: string; onConfirm(): void }) {
  const [asked, setAsked] = useState(false);
  return (
    <Button kind={asked ? "danger" : ""} onClick={asked ? onConfirm : () => setAsked(true)}>
      {asked ? t(`本当に${label}？`, `${label}: are you sure?`) : label}
    </Button>
  );
}
