import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/language";

interface Notice {
  text: string;
  kind: "refusal" | "info";
  undo?(): void;
}

const SHOWN_MS = { refusal: 5000, info: 3000, undo: 10_000 };
let show: (notice: Notice) => void = () => {};

export const notify = (text: string, kind: Notice["kind"] = "refusal") => show({ text, kind });

export const offerUndo = (text: string, undo: () => void) => show({ text, kind: "info", undo });

/** Awaits a request. If it fails, shows the reason as a notice and returns undefined. */
export async function attempt<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
    return undefined;
  }
}

export function Notices() {
  const [notice, setNotice] = useState<Notice | null>(null);
  const shown = useRef<HTMLParagraphElement>(null);
  show = setNotice;
  // Showing the popover again puts it above any dialog that has opened since.
  useLayoutEffect(() => {
    shown.current?.hidePopover?.();
    shown.current?.showPopover?.();
  }, [notice]);
  useEffect(() => {
    if (!notice) return;
    // The timer is cleared only after the next paint, so a newer notice may be there when it fires.
    const hide = () => setNotice((current) => (current === notice ? null : current));
    const hiding = setTimeout(hide, SHOWN_MS[notice.undo ? "undo" : notice.kind]);
    return () => clearTimeout(hiding);
  }, [notice]);
  function undo() {
    setNotice(null);
    notice?.undo?.();
  }
  return (
    <div role="alert">
      {notice && (
        <p ref={shown} popover="manual" class={`notice ${notice.kind}`}>
          {notice.text}
          {notice.undo && (
            <button type="button" onClick={undo}>
              {t("もとに戻す", "Undo")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
