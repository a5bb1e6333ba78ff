import { useEffect } from "preact/hooks";
import { getLesson } from "../../api/replays";
import type { Replay } from "../../api/types";
import { currentRoute, navigate } from "../../app/route";
import { useVisitState } from "../../app/storage";
import type { GameUi } from "../../games/gameUi";
import { localize, t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { useLoad } from "../../ui/loading";
import { notify } from "../../ui/Notices";
import { Page, PlaceholderPage } from "../../ui/Page";
import { useName } from "../../ui/useName";
import { headline } from "../match/headline";
import { whyNotNow } from "../match/legalSteps";
import { openRoom } from "../openRoom";
import type { Session } from "../session";
import { PointingHand } from "./PointingHand";
import { sessionAt } from "./staticSession";
import "./replay.css";

const BOT_MS = 1000;

/** A scripted match on the game's own screens, where only the lesson's next step is legal. */
export function Lesson({ game }: { game: GameUi }) {
  const lesson = useLoad(() => getLesson(game.name));
  return lesson && "frames" in lesson ? (
    <GuidedMatch game={game} lesson={lesson} />
  ) : (
    <PlaceholderPage error={lesson} />
  );
}

function GuidedMatch({ game, lesson }: { game: GameUi; lesson: Replay }) {
  const [reached, setAt] = useVisitState("frame", 0);
  const last = lesson.frames.length - 1;
  const at = Math.min(reached, last);
  const cue = lesson.frames[at]?.cue;
  const advance = () => setAt(at + 1);
  const isYours = !!(cue?.step || cue?.statement);
  useEffect(() => {
    if (cue?.coach) return;
    const waiting = setTimeout(advance, BOT_MS);
    return () => clearTimeout(waiting);
  }, [at]);

  const shown = sessionAt(lesson, at, [t("あなた", "You"), ...lesson.players.slice(1)]);
  const accept = (wanted?: string | null) => (made: string) =>
    made === wanted ? advance() : notify(whyNotNow(session));
  const session: Session = {
    ...shown,
    mode: "lesson",
    room: { ...shown.room, legal: cue?.step ? [cue.step] : [], hints: cue?.hints ?? null },
    expectedStatement: cue?.statement,
    act: accept(cue?.step),
    say: accept(cue?.statement),
  };
  return (
    <Page game={game} kind="playing learning">
      <section class="coach" aria-live="polite">
        <progress max={last} value={at} aria-label={t("進みぐあい", "Progress")} />
        <p data-spoken={cue?.coach ? true : undefined}>
          {cue?.coach ? localize(cue.coach) : t("ボットが動いています…", "Watch what the bots do…")}
        </p>
        {cue?.coach && !isYours && at < last && (
          <Button kind="primary" onClick={advance}>
            {t("次へ", "Next")}
          </Button>
        )}
      </section>
      <game.Match
        session={session}
        localSessions={[]}
        footer={at === last && <LessonEnd game={game} session={session} />}
      />
      <PointingHand />
    </Page>
  );
}

function LessonEnd({ game, session }: { game: GameUi; session: Session }) {
  const name = useName("");
  const { room } = currentRoute();
  const playOn = () => openRoom(game.name, name.take(), { bots: session.room.lineup.length - 1 });
  return (
    <section class="outcome column" role="status">
      <h2>{headline(session, session.room.seat)}</h2>
      <p class="small">
        {t("練習はここまで！ 次は本番だ！", "That was the practice. Now for the real thing!")}
      </p>
      {room ? (
        <Button kind="primary" onClick={() => navigate({ room })}>
          {t("部屋に戻る", "Back to the room")}
        </Button>
      ) : (
        <Form kind="column" onSubmit={playOn}>
          <button type="submit" class="primary">
            {t("ボットと本番であそぶ", "Now a real game, against bots")}
          </button>
        </Form>
      )}
    </section>
  );
}
