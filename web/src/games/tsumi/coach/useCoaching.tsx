import { useState } from "preact/hooks";
import { percent } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { mayAskForHints } from "../../../room/match/Hint";
import { whyNotNow } from "../../../room/match/legalSteps";
import { Button } from "../../../ui/Button";
import { attempt } from "../../../ui/Notices";
import { getCoaching } from "../api";
import { eventCountOf } from "../lookup";
import { stepText } from "../text/steps";
import type { Coaching, TsumiSession } from "../types";
import type { DrawnPlan } from "./PlanArrows";
import { threatText, whyGood } from "./text";

type Question = "hint" | "threat";

/** The buttons that ask the coach, and its answer. An answer lasts until the game moves on. */
export function useCoaching(session: TsumiSession, onAsk: () => void) {
  const { api, room } = session;
  const moment = `${eventCountOf(session)} ${room.legal}`;
  const [kept, keep] = useState<{ moment: string; coaching: Coaching; asked: Question | null }>();
  const answer = kept?.moment === moment ? kept : undefined;
  if (!api || !mayAskForHints(session)) return {};

  const ask = (question: Question) => async () => {
    onAsk();
    const coaching = answer?.coaching ?? (await attempt(getCoaching(api)));
    if (coaching) keep({ moment, coaching, asked: answer?.asked === question ? null : question });
  };
  const button = (question: Question, icon: string, label: string) => (
    <Button
      kind={`stacked choice ask-${question}`}
      icon={icon}
      pressed={answer?.asked === question}
      whyDisabled={room.legal.length === 0 && whyNotNow(session)}
      onClick={ask(question)}
    >
      {label}
    </Button>
  );
  const buttons = (
    <>
      {button("hint", "bulb", t("ヒント", "Hint"))}
      {button("threat", "eye", t("ねらい", "Threat"))}
    </>
  );
  if (!answer?.asked) return { buttons };
  const { coaching, asked } = answer;
  const drawn: DrawnPlan =
    asked === "hint"
      ? { kind: "better", steps: coaching.plan }
      : { kind: "threat", steps: coaching.threat?.plan ?? [] };
  const Note = asked === "hint" ? HintNote : ThreatNote;
  return { buttons, drawn: [drawn], note: <Note session={session} coaching={coaching} /> };
}

function HintNote({ session, coaching }: { session: TsumiSession; coaching: Coaching }) {
  const { plan, reason, chances } = coaching;
  const step = plan[0] ?? "end";
  return (
    <>
      <p>
        <strong class="better">{stepText(session, step)}</strong>
        {whyGood(reason)}{" "}
        <span class="small">{t(`勝率${percent(chances)}`, `You win ${percent(chances)}.`)}</span>
      </p>
      <Button kind="primary" onClick={() => session.act(step)}>
        {t("そうする", "Do that")}
      </Button>
    </>
  );
}

function ThreatNote({ coaching }: { session: TsumiSession; coaching: Coaching }) {
  const [headline, detail] = threatText(coaching.threat);
  return (
    <p>
      <strong class={coaching.threat ? "threat" : "better"}>{headline}</strong>
      {coaching.threat && t("ここでターンを終えると：", "If you end your turn now: ")}
      {detail}
    </p>
  );
}
