import type { SetPage } from "../api/types";
import type { GameUi } from "../games/gameUi";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import type { EditorPlugin } from "./editorPlugin";
import { Heading } from "./navigation";
import "./print.css";

export function PrintPage({
  page,
  game,
  editor,
}: {
  page: SetPage;
  game: GameUi;
  editor: EditorPlugin;
}) {
  return (
    <Page game={game} kind="workshop printing">
      <main class="column">
        <Heading back={{ set: page.set }}>{t("印刷してあそぶ", "Print and play")}</Heading>
        <p class="small">
          {t(
            "A4、倍率100%、余白なしで印刷してください。下のものさしが5cmになれば実寸です。大きさは、わたしたちが決めたものです。",
            "Print on A4 at 100%, with no margins. At true size the ruler at the foot is 5 cm long. The sizes are our own choice.",
          )}
        </p>
        <Button kind="primary" onClick={() => print()}>
          {t("印刷する", "Print")}
        </Button>
        <editor.PrintSheets page={page} />
      </main>
    </Page>
  );
}
