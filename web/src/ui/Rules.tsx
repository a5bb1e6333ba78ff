import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getLesson } from "../api/replays";
import { useVisitState } from "../app/storage";
import type { GameProfile } from "../games/gameUi";
import { htmlWithFurigana } from "../i18n/furigana";
import { language, t } from "../i18n/language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { useLoad } from "./loading";
import { attempt } from "./Notices";

interface Props {
  game: GameProfile;
}

export function Rules({ game, onClose }: Props & { onClose(): void }) {
  const [isFull, setFull] = useVisitState("full rules", false);
  const close = () => {
    setFull(false);
    onClose();
  };
  const other = (
    <Button kind="small other-form" icon="rules" onClick={() => setFull(!isFull)}>
      {isFull
        ? t("絵で見るルールへ", "The rules in pictures")
        : t("くわしいルールと、その出どころ", "The full rules, and where each comes from")}
    </Button>
  );
  return (
    <Dialog title={t("ルール", "Rules")} kind="rule-book" onClose={close}>
      {isFull ? <FullText game={game}>{other}</FullText> : <Pages game={game}>{other}</Pages>}
    </Dialog>
  );
}

function Pages({ game, children }: Props & { children: ComponentChild }) {
  const [at, turnTo] = useState(0);
  const loaded = useLoad(() => Promise.all([game.rulePages(), getLesson(game.name)]));
  if (!loaded) return null;
  if (loaded instanceof Error) return <FullText game={game}>{null}</FullText>;
  const pages = loaded[0].rulePages(loaded[1]);
  const page = pages[at];
  return (
    <>
      <article class="column rule-page">
        <h3 data-spoken>{page?.title}</h3>
        <div class="drawing" inert>
          {page?.drawing}
        </div>
        <p data-spoken>{page?.text}</p>
      </article>
      <div class="row spread page-turns">
        <Button
          icon="previous"
          label={t("前のページ", "Previous page")}
          whyDisabled={at === 0 && t("ここが最初です", "This is the start")}
          onClick={() => turnTo(at - 1)}
        />
        <span>{`${at + 1} / ${pages.length}`}</span>
        <Button
          kind="primary"
          icon="next"
          label={t("次のページ", "Next page")}
          whyDisabled={at === pages.length - 1 && t("ここが最後です", "This is the end")}
          onClick={() => turnTo(at + 1)}
        />
      </div>
      {children}
    </>
  );
}

function FullText({ game, children }: Props & { children: ComponentChild }) {
  const [html, setHtml] = useState("");
  useEffect(() => {
    attempt(game.rules()).then((page) => setHtml(page?.default ?? ""));
  }, [language()]);
  return (
    <>
      {children}
      {/* Our own docs, fixed at build time; no player's text gets here. */}
      <article class="rules" dangerouslySetInnerHTML={{ __html: htmlWithFurigana(html) }} />
    </>
  );
}
