import { useState } from "preact/hooks";
import { t, termIn, termsOf } from "../../../i18n/language";
import { legalAfter } from "../../../room/match/legalSteps";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { PrintedText } from "../../../ui/PrintedText";
import { skillCard } from "../lookup";
import { handMoveText } from "../text/handMoves";
import { historySections } from "../text/history";
import { handMoves } from "../text/words";
import type { KemonoSession } from "../types";

/** The controls for a skill that its user resolves by hand, one move at a time. */
export function ByHand({ session, prompt }: { session: KemonoSession; prompt: string }) {
  const { skill, lines = [] } = historySections(session, "with secrets").pop() ?? {};
  const verbs = termsOf(handMoves).filter(
    (verb) => verb !== "done" && legalAfter(session, "hand", verb).length > 0,
  );
  const [wanted, want] = useState({ verb: "see", step: "" });
  const verb = verbs.find((each) => each === wanted.verb) ?? verbs[0] ?? "";
  const steps = legalAfter(session, "hand", verb).map((rest) => ["hand", verb, ...rest].join(" "));
  const step = steps.find((each) => each === wanted.step) ?? steps[0];
  return (
    <section class="column asking by-hand">
      <h2>{prompt}</h2>
      <PrintedText printed={skillCard(session.guide, skill ?? "")?.printed ?? null} />
      {lines
        .filter(({ card }) => card)
        .map(({ text }, at) => (
          <p key={at} class="small">
            {text}
          </p>
        ))}
      <div>
        <Select
          value={verb}
          choices={verbs.map((each) => [each, termIn(handMoves, each)])}
          onChange={(verb) => want({ verb, step: "" })}
        >
          {t("すること", "Move")}
        </Select>
        <Select
          value={step}
          choices={steps.map((each) => [each, handMoveText(session, each, "whom")])}
          onChange={(step = "") => want({ verb, step })}
        >
          {t("対象", "On")}
        </Select>
      </div>
      <div class="row even">
        {step && (
          <Button kind="primary" step={step} onClick={() => session.act(step)}>
            {t("これをする", "Do it")}
          </Button>
        )}
        <Button step="hand done" onClick={() => session.act("hand done")}>
          {t("おわり", "Finish")}
        </Button>
      </div>
    </section>
  );
}
