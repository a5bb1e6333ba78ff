import { useEffect, useState } from "preact/hooks";
import { htmlWithFurigana } from "./furigana";
import { language, say } from "./language";
import { attempt } from "./Notices";
import { Sheet } from "./parts";
import type { GameScreens } from "./table";

export function Rules({ screens, onClose }: { screens: GameScreens; onClose(): void }) {
  const [html, setHtml] = useState("");
  useEffect(() => {
    attempt(screens.rules()).then((page) => setHtml(page?.default ?? ""));
  }, [language()]);
  return (
    <Sheet title={say("ルール", "Rules")} onClose={onClose}>
      {/* Our own docs, fixed at build time; no player's text gets here. */}
      <article class="rules" dangerouslySetInnerHTML={{ __html: htmlWithFurigana(html) }} />
    </Sheet>
  );
}
