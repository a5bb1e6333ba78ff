import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;
let show: (notice: { text: string }) => void = () => {};

export const notify = (text: string) => show({ text });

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
  const [notice, setNotice] = useState<{ text: string } | null>(null);
  show = setNotice;
  useEffect(() => {
    const hiding = setTimeout(() => setNotice(null), SHOWN_MS);
    return () => clearTimeout(hiding);
  }, [notice]);
  return <div role="alert">{notice && <p class="notice">{notice.text}</p>}</div>;
}
