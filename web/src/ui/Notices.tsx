import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Notice {
  text: string;
  kind: "refusal" | "news";
}

const SHOWN_MS = { refusal: 5000, news: 3000 };
let show: (notice: Notice) => void = () => {};

export const notify = (text: string, kind: Notice["kind"] = "refusal") => show({ text, kind });

/** Runs a request; if it is refused, says why and gives undefined. */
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
  // As a popover it lies above a sheet that is open.
  useLayoutEffect(() => {
    shown.current?.hidePopover?.();
    shown.current?.showPopover?.();
  }, [notice]);
  useEffect(() => {
    const hiding = setTimeout(() => setNotice(null), SHOWN_MS[notice?.kind ?? "news"]);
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
