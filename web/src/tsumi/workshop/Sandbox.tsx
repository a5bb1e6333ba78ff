import { useRef, useState } from "preact/hooks";
import { say } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Blank, Page } from "../../shell/Page";
import { Button } from "../../shell/parts";
import type { Table } from "../../shell/table";
import { stillTable } from "../../study/stage";
import type { SetPage, Tryout } from "../../wire";
import { visit } from "../../workshop/parts";
import { askOfSet } from "../../workshop/shelf";
import { tsumi } from "..";
import { Match } from "../Match";

/** Both sides are played here, and even a roll can be taken back and made again. */
export function Sandbox({ page, card }: { page: SetPage; card: string }) {
  const [asked, ask] = useState({ steps: [] as string[], earlier: [] as string[][] });
  const answers = useRef(0);
  const tryout = useLoaded(async () => {
    const found = await askOfSet<Tryout>(page.set, "POST", "/sandbox", {
      tile: card,
      steps: asked.steps,
    });
    return { ...found, asked, arrived: ++answers.current };
  }, asked);
  if (!tryout || tryout instanceof Error) return <Blank error={tryout} />;

  const { guide, view, events, legal, hints, result, steps, arrived } = tryout;
  const { earlier } = tryout.asked;
  const still = stillTable(guide, [say("せんて", "First"), say("ごて", "Second")]);
  const undo = () =>
    ask({ steps: earlier[earlier.length - 1] ?? [], earlier: earlier.slice(0, -1) });
  const table: Table = {
    ...still,
    mode: "live",
    arrived,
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
    // A pick that was made for the player is taken back with the step that led to it.
    act: (...made) =>
      ask({
        steps: [...steps, ...made],
        earlier: view.agenda.length > 0 ? earlier : [...earlier, steps],
      }),
    takeBack: undo,
  };
  const back = page.yours ? { set: page.set, card } : { set: page.set };
  return (
    <Page screens={tsumi} kind="playing replaying">
      <div class="row spread viewing">
        <Button kind="quiet" icon="previous" onClick={() => visit(back)}>
          {say("戻る", "Back")}
        </Button>
        <span class="small">
          {say("おためし：両方を動かせます", "Sandbox: you play both sides")}
        </span>
        <Button kind="tool" icon="undo" onClick={() => ask({ steps: [], earlier: [] })}>
          {say("はじめから", "Reset")}
        </Button>
      </div>
      <Match table={table} shared={[table]} footer={null} />
    </Page>
  );
}
