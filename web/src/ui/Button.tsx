import type { ComponentChildren } from "preact";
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
  /** Every tap counts, as on a stepper. Otherwise a double tap is one tap. */
  repeats?: boolean;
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
  repeats,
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
      data-repeats={repeats}
      onClick={() => (whyDisabled ? notify(whyDisabled) : onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
