import { useEffect, useState } from "preact/hooks";
import type { GameProfile } from "../games/gameUi";
import { htmlWithFurigana } from "../i18n/furigana";
import { language, t } from "../i18n/language";
import { Dialog } from "./Dialog";
import { attempt } from "./Notices";

export function Rules({ game, onClose }: { game: GameProfile; onClose(): void }) {
  const [html, setHtml] = useState("");
  useEffect(() => {
    attempt(game.rules()).then((page) => setHtml(page?.default ?? ""));
  }, [language()]);
  return (
    <Dialog title={t("ルール", "Rules")} onClose={onClose}>
      {/* Our own docs, fixed at build time; no player's text gets here. */}
      <article class="rules" dangerouslySetInnerHTML={{ __html: htmlWithFurigana(html) }} />
    </Dialog>
  );
}
