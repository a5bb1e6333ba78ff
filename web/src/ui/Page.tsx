import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { preferences } from "../app/preferences";
import { navigate } from "../app/route";
import { useVisitState } from "../app/storage";
import type { GameProfile } from "../games/gameUi";
import { language, t } from "../i18n/language";
import { Button } from "./Button";
import { classes } from "./classes";
import { Dialog } from "./Dialog";
import { Rules } from "./Rules";
import { Settings } from "./Settings";

interface PageProps {
  game?: GameProfile;
  kind?: string;
  /** More buttons for the top bar. */
  tools?: ComponentChildren;
  /** What the menu holds above the settings. */
  menu?(close: () => void): ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ game, kind, tools, menu, children }: PageProps) {
  // Opening the rules reloads a page that is out of date, and they must then still open.
  const [showsRules, showRules] = useVisitState("rules", false);
  const [showsMenu, showMenu] = useState(false);
  const close = () => showMenu(false);
  return (
    <div class={classes("page", game?.name, kind)}>
      <header class="top">
        <Button kind="quiet brand" onClick={() => navigate({})}>
          kemonoke
        </Button>
        {game && (
          <Button kind="tool" icon="rules" onClick={() => showRules(true)}>
            {t("ルール", "Rules")}
          </Button>
        )}
        {tools}
        <Button kind="tool" icon="menu" onClick={() => showMenu(true)}>
          {t("メニュー", "Menu")}
        </Button>
        <Button
          kind="quiet"
          onClick={() => preferences.language.set(language() === "ja" ? "en" : "ja")}
        >
          {language() === "ja" ? <span lang="en">EN</span> : <span lang="ja">日本語</span>}
        </Button>
      </header>
      {children}
      {showsRules && game && <Rules game={game} onClose={() => showRules(false)} />}
      {showsMenu && (
        <Dialog title={t("メニュー", "Menu")} onClose={close}>
          {menu?.(close)}
          <Settings />
        </Dialog>
      )}
    </div>
  );
}

/** An empty page while something loads, or the error if it could not be loaded. */
export function PlaceholderPage({ error }: { error?: Error | null }) {
  return (
    <Page>
      <main class="column">
        {error && (
          <>
            <h1>{t("開けませんでした", "That could not be opened")}</h1>
            <p class="panel">{error.message}</p>
            <Button icon="home" onClick={() => navigate({})}>
              {t("はじめのページへ", "To the first page")}
            </Button>
          </>
        )}
      </main>
    </Page>
  );
}
