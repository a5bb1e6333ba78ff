import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  label: string;
  /** What will be lost. */
  consequence?: string | false;
  onConfirm(): void;
}

/** For what cannot be undone. It asks at the far end of the screen, out of a stray tap's way. */
export function ConfirmButton({ label, consequence, onConfirm }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const [edge, askAt] = useState<"at-top" | "at-bottom" | null>(null);
  const close = () => askAt(null);
  const ask = () => {
    const isLow = (button.current?.getBoundingClientRect().bottom ?? 0) > innerHeight / 2;
    askAt(isLow ? "at-top" : "at-bottom");
  };
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      <button ref={button} type="button" onClick={ask}>
        {label}
      </button>
      {edge && (
        <Dialog kind={edge} title={t("本当にいいですか？", "Are you sure?")} onClose={close}>
          {consequence && <p>{consequence}</p>}
          <div class="choices">
            <Button onClick={close}>{t("やめておく", "Cancel")}</Button>
            <Button kind="danger confirm" onClick={confirm}>
              {label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
