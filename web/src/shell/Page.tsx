import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { goTo } from "./address";
import { Tick } from "./fields";
import { language, say } from "./language";
import { Button, classes, Sheet } from "./parts";
import { prefer, preferences } from "./preferences";
import { Rules } from "./Rules";
import type { GameScreens } from "./table";

interface PageProps {
  screens?: GameScreens;
  kind?: string;
  /** More buttons for the top bar. */
  tools?: ComponentChildren;
  /** What the menu holds above the settings. */
  menu?(close: () => void): ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ screens, kind, tools, menu, children }: PageProps) {
  const [sheet, setSheet] = useState<"rules" | "menu" | null>(null);
  const close = () => setSheet(null);
  return (
    <div class={classes("page", screens?.name, kind)}>
      <header class="top">
        <Button kind="quiet brand" onClick={() => goTo({})}>
          kemonoke
        </Button>
        {screens && (
          <Button kind="tool" icon="rules" onClick={() => setSheet("rules")}>
            {say("ルール", "Rules")}
          </Button>
        )}
        {tools}
        <Button kind="tool" icon="menu" onClick={() => setSheet("menu")}>
          {say("メニュー", "Menu")}
        </Button>
        <Button kind="quiet" onClick={() => prefer("language", language() === "ja" ? "en" : "ja")}>
          {language() === "ja" ? <span lang="en">EN</span> : <span lang="ja">日本語</span>}
        </Button>
      </header>
      {children}
      {sheet === "rules" && screens && <Rules screens={screens} onClose={close} />}
      {sheet === "menu" && (
        <Sheet title={say("メニュー", "Menu")} onClose={close}>
          {menu?.(close)}
          <Settings />
        </Sheet>
      )}
    </div>
  );
}

function Settings() {
  const setting = (name: "sound" | "furigana" | "warnings", label: string) => (
    <Tick on={preferences[name]} onChange={(on) => prefer(name, on)}>
      {label}
    </Tick>
  );
  return (
    <section>
      <h3>{say("この画面の設定", "On this device")}</h3>
      {setting("sound", say("音を鳴らす", "Sound"))}
      {setting("furigana", say("こどもむけ（ふりがな）", "For children: furigana in Japanese"))}
      {setting(
        "warnings",
        say(
          "ショーギで、出陣や攻撃を忘れたら知らせる",
          "In shogi, warn of a forgotten deployment or attack",
        ),
      )}
    </section>
  );
}

/** A page with nothing to show yet, or only why there is nothing. */
export function Blank({ error }: { error?: Error | null }) {
  return (
    <Page>
      <main class="column">
        {error && (
          <>
            <h1>{say("開けませんでした", "That could not be opened")}</h1>
            <p class="panel">{error.message}</p>
            <Button icon="home" onClick={() => goTo({})}>
              {say("はじめのページへ", "To the first page")}
            </Button>
          </>
        )}
      </main>
    </Page>
  );
}
