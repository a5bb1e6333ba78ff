import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialogOnBack } from "../app/history";
import { t } from "../i18n/language";
import { Button } from "./Button";
import { classes } from "./classes";
import { canReadAloud, speak, spokenText } from "./readAloud";
import { followsATap } from "./tapGuard";

interface Props {
  title: string;
  kind?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, kind, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  useLayoutEffect(() => {
    const [opener, element] = [document.activeElement, dialog.current];
    element?.showModal();
    closeDialogOnBack();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, as `cancel`.
    <dialog
      ref={dialog}
      class={classes("dialog", kind)}
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedBackdrop.current = isOnBackdrop(event) && !followsATap();
      }}
      onClick={(event) => pressedBackdrop.current && isOnBackdrop(event) && onClose()}
    >
      <header>
        <h2>{title}</h2>
        {canReadAloud() && (
          <Button
            kind="quiet read-aloud"
            icon="speaker"
            label={t("読み上げる", "Read this aloud")}
            onClick={() => dialog.current && speak(`${title}\n${spokenText(dialog.current)}`)}
          />
        )}
        <Button kind="quiet" icon="close" label={t("とじる", "Close")} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

/** Closes every dialog, as its own Close button would. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog[open]"))
    dialog.dispatchEvent(new Event("cancel"));
}

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  if (target !== currentTarget || !(target instanceof Element)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
