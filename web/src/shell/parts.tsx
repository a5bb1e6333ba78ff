import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catchBack } from "./address";
import { type Phrases, say } from "./language";
import { notify } from "./Notices";

export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

const icons = import.meta.glob<string>("./icons/*.svg", { eager: true, import: "default" });

export function Icon({ name }: { name: string }) {
  const mask = `url("${icons[`./icons/${name}.svg`]}")`;
  return <span class="icon" style={{ WebkitMaskImage: mask, maskImage: mask }} />;
}

export interface ButtonProps {
  onClick(): void;
  kind?: string;
  icon?: string;
  /** Why it cannot be used now. A button is never disabled without a reason, which a tap shows. */
  why?: string | false | null;
  label?: string;
  pressed?: boolean;
  /** The step of the game that a tap makes, if it makes one. */
  step?: string;
  children?: ComponentChildren;
}

export function Button({ onClick, kind, icon, why, label, pressed, step, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes(kind, icon && "with-icon")}
      aria-disabled={why ? true : undefined}
      title={why || undefined}
      aria-label={label}
      aria-pressed={pressed}
      data-step={why ? undefined : step}
      onClick={() => (why ? notify(why) : onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** For what cannot be undone: the first tap asks, and the second does it. */
export function Confirmed({ label, onSure }: { label: string; onSure(): void }) {
  const [asked, setAsked] = useState(false);
  return (
    <Button kind={asked ? "danger" : ""} onClick={asked ? onSure : () => setAsked(true)}>
      {asked ? say(`本当に${label}？`, `${label}: are you sure?`) : label}
    </Button>
  );
}

/** What is inside is drawn only once it is opened. */
export function Fold(props: { title: string; kind?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={props.kind} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div class="column">{props.children}</div>}
    </details>
  );
}

export function Sheet(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [opener, sheet] = [document.activeElement, dialog.current];
    sheet?.showModal();
    catchBack();
    return () => {
      sheet?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={props.title}
      closedby="any"
      onCancel={props.onClose}
    >
      <header>
        <h2>{props.title}</h2>
        <Button kind="quiet" icon="close" label={say("とじる", "Close")} onClick={props.onClose} />
      </header>
      {props.children}
    </dialog>
  );
}

const sources: Phrases<"printed" | "printed-name" | "reported" | "ruling" | "stand-in"> = {
  printed: ["原文", "printed"],
  "printed-name": ["名前は原文・効果は代用", "printed name, stand-in effect"],
  reported: ["報告", "reported"],
  ruling: ["裁定", "ruling"],
  "stand-in": ["代用", "stand-in"],
};

/** Where a rule or card comes from, so that our inventions never pass for the originals. */
export function Source({ of }: { of: keyof typeof sources }) {
  return <span class="source">{say(...sources[of])}</span>;
}

/** A new screen begins at its top, wherever the last one was scrolled to. */
export function useFreshScroll(screen: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);
}
