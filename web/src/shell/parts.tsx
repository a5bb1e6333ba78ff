import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo } from "./address";
import { type Phrases, say, switchLanguage } from "./language";

interface ButtonProps {
  onClick(): void;
  kind?: string;
  disabled?: boolean;
  label?: string;
  pressed?: boolean;
  /** The step of the game that a tap makes, if it makes one. */
  step?: string;
  children: ComponentChildren;
}

export function Button({ onClick, kind, disabled, label, pressed, step, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={kind}
      disabled={disabled}
      aria-label={label}
      aria-pressed={pressed}
      data-step={step}
      onClick={() => onClick()}
    >
      {children}
    </button>
  );
}

export function Header({ children }: { children?: ComponentChildren }) {
  const relabel = () => {
    switchLanguage();
    dispatchEvent(new Event("languagechange"));
  };
  return (
    <header class="top">
      <Button kind="quiet brand" onClick={() => goTo(null)}>
        kemonoke
      </Button>
      {children}
      <Button kind="quiet" onClick={relabel}>
        {say("EN", "日本語")}
      </Button>
    </header>
  );
}

export function Sheet(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={props.title} onClose={props.onClose}>
      <header>
        <h2>{props.title}</h2>
        <Button kind="quiet" onClick={props.onClose}>
          {say("とじる", "Close")}
        </Button>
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
