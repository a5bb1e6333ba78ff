import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialogOnBack } from "../app/route";
import { t } from "../i18n/language";
import { Button } from "./Button";

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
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
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={props.title}
      closedby="any"
      onCancel={props.onClose}
    >
      <header>
        <h2>{props.title}</h2>
        <Button kind="quiet" icon="close" label={t("とじる", "Close")} onClick={props.onClose} />
      </header>
      {props.children}
    </dialog>
  );
}
