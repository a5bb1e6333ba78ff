import { useEffect, useState } from "preact/hooks";
import { isAnyPending } from "../api/pending";

const SLOW_MS = 800;

/** Says that a tap was taken, when its answer is slow to come. */
export function PendingNotice({ text }: { text: string }) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function update() {
      if (isAnyPending()) {
        timer ??= window.setTimeout(() => setSlow(true), SLOW_MS);
        return;
      }
      clearTimeout(timer);
      timer = undefined;
      setSlow(false);
    }
    addEventListener("pending", update);
    update();
  }, []);
  return <div role="status">{isSlow && <p class="pending">{text}</p>}</div>;
}
