import { useRef, useState } from "preact/hooks";
import type { SetPage } from "../../../api/types";
import { t } from "../../../i18n/language";
import { staticSession } from "../../../room/replay/staticSession";
import { Button } from "../../../ui/Button";
import { useLoad } from "../../../ui/loading";
import { Page, PlaceholderPage } from "../../../ui/Page";
import { apiOfSet } from "../../../workshop/knownSets";
import { navigateInWorkshop } from "../../../workshop/navigation";
import { playSandbox } from "../api";
import { Match } from "../match/Match";
import { profile } from "../profile";
import type { Tsumi, TsumiSession } from "../types";

/** Tries a tile out. One person plays both sides, and can take back even a roll. */
export function Sandbox({ page, card }: { page: SetPage<Tsumi>; card: string }) {
  const [asked, ask] = useState<{ steps: string[]; earlier: string[][] }>({
    steps: [],
    earlier: [],
  });
  const answers = useRef(0);
  const tryout = useLoad(async () => {
    const found = await playSandbox(apiOfSet(page.set), card, asked.steps);
    return { ...found, asked, receivedAt: ++answers.current };
  }, asked);
  if (!tryout || tryout instanceof Error) return <PlaceholderPage error={tryout} />;

  const { guide, view, events, legal, hints, result, steps, receivedAt } = tryout;
  const { earlier } = tryout.asked;
  const still = staticSession<Tsumi>(guide, [t("せんて", "First"), t("ごて", "Second")]);
  const undo = () =>
    ask({ steps: earlier[earlier.length - 1] ?? [], earlier: earlier.slice(0, -1) });
  const session: TsumiSession = {
    ...still,
    mode: "play",
    receivedAt,
    room: {
      ...still.room,
      view,
      events,
      legal,
      hints,
      result,
      seat: view.seat,
      undoable: earlier.length > 0 ? ["end"] : [],
    },
    // A pick adds no undo point, so it is taken back with the step that led to it.
    act: (...made) =>
      ask({
        steps: [...steps, ...made],
        earlier: view.agenda.length > 0 ? earlier : [...earlier, steps],
      }),
    takeBack: undo,
  };
  const back = page.yours ? { set: page.set, card } : { set: page.set };
  return (
    <Page game={profile} kind="playing replaying">
      <div class="row spread viewing">
        <Button kind="quiet" icon="previous" onClick={() => navigateInWorkshop(back)}>
          {t("戻る", "Back")}
        </Button>
        <span class="small">{t("おためし：両方を動かせます", "Sandbox: you play both sides")}</span>
        <Button kind="tool" icon="undo" onClick={() => ask({ steps: [], earlier: [] })}>
          {t("はじめから", "Reset")}
        </Button>
      </div>
      <Match session={session} localSessions={[session]} footer={null} />
    </Page>
  );
}
