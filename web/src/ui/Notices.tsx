import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Notice {
  text: string;
  kind: "refusal" | "info";
}

const SHOWN_MS = { refusal: 5000, info: 3000 };
let show: (notice: Notice) => void = () => {};

export const notify = (text: string, kind: Notice["kind"] = "refusal") => show({ text, kind });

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
    const hiding = setTimeout(() => setNotice(null), SHOWN_MS[notice?.kind ?? "info"]);
    return () => clearTimeout(hiding);
  }, [notice]);
  return (
    <div role="alert">
      {notice && (
        <p ref={shown} popover="manual" class={`notice ${notice.kind}`}>
          {notice.text}
        </p>
      )}
    </div>
  );
}
