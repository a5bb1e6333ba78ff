import { useEffect, useState } from "preact/hooks";
import { openRoom } from "../room/Door";
import { goTo, here } from "../shell/address";
import { call } from "../shell/api";
import { Form, useName } from "../shell/fields";
import { headline } from "../shell/headline";
import { read, say } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { notify } from "../shell/Notices";
import { Blank, Page } from "../shell/Page";
import { Button } from "../shell/parts";
import { type GameScreens, type Table, whyNotNow } from "../shell/table";
import type { Replay } from "../wire";
import { tableAt } from "./stage";
import "./study.css";

const BOT_MS = 1000;

/** The match's own screens, with only the guide's next step on offer. */
export function Lesson({ screens }: { screens: GameScreens }) {
  const lesson = useLoaded(() => call<Replay>("GET", `/games/${screens.name}/lesson`));
  return lesson && "frames" in lesson ? (
    <Guided screens={screens} lesson={lesson} />
  ) : (
    <Blank error={lesson} />
  );
}

function Guided({ screens, lesson }: { screens: GameScreens; lesson: Replay }) {
  const [at, setAt] = useState(0);
  const cue = lesson.frames[at]?.cue;
  const last = lesson.frames.length - 1;
  const advance = () => setAt(at + 1);
  const isYours = !!(cue?.step || cue?.statement);
  useEffect(() => {
    if (cue?.coach) return;
    const waiting = setTimeout(advance, BOT_MS);
    return () => clearTimeout(waiting);
  }, [at]);

  const shown = tableAt(lesson, at, [say("あなた", "You"), ...lesson.players.slice(1)]);
  const accept = (wanted?: string | null) => (made: string) =>
    made === wanted ? advance() : notify(whyNotNow(table));
  const table: Table = {
    ...shown,
    mode: "lesson",
    room: { ...shown.room, legal: cue?.step ? [cue.step] : [], hints: cue?.hints ?? null },
    expected: cue?.statement,
    act: accept(cue?.step),
    state: accept(cue?.statement),
  };
  return (
    <Page screens={screens} kind="playing learning">
      <section class="coach" aria-live="polite">
        <progress max={last} value={at} aria-label={say("進みぐあい", "Progress")} />
        <p>
          {cue?.coach ? read(cue.coach) : say("ボットが動いています…", "Watch what the bots do…")}
        </p>
        {cue?.coach && !isYours && at < last && (
          <Button kind="primary" onClick={advance}>
            {say("次へ", "Next")}
          </Button>
        )}
      </section>
      <screens.Match
        table={table}
        shared={[]}
        footer={at === last && <Graduation screens={screens} table={table} />}
      />
    </Page>
  );
}

function Graduation({ screens, table }: { screens: GameScreens; table: Table }) {
  const name = useName("");
  const { room } = here();
  const playOn = () => openRoom(screens.name, name.take(), table.room.lineup.length - 1);
  return (
    <section class="outcome column" role="status">
      <h2>{headline(table, table.room.seat)}</h2>
      <p class="small">
        {say(
          "この練習は、すべて決まったとおりに進みました。",
          "In this lesson, nothing was left to chance.",
        )}
      </p>
      {room ? (
        <Button kind="primary" onClick={() => goTo({ room })}>
          {say("部屋に戻る", "Back to the room")}
        </Button>
      ) : (
        <Form kind="column" onSubmit={playOn}>
          <button type="submit" class="primary">
            {say("ボットと本番であそぶ", "Now a real game, against bots")}
          </button>
        </Form>
      )}
    </section>
  );
}
