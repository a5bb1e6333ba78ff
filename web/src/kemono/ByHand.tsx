import { useState } from "preact/hooks";
import { Wording } from "../shell/Art";
import { Choice } from "../shell/fields";
import { say, wordIn } from "../shell/language";
import { Button } from "../shell/parts";
import { legalAfter, type Table } from "../shell/table";
import { handMoves, handMoveText } from "./moves";
import { chapters } from "./story";
import { skillCard } from "./words";

/** The single moves of a skill that its user resolves by hand. */
export function ByHand({ table, prompt }: { table: Table; prompt: string }) {
  const { skill, lines = [] } = chapters(table, "with secrets").pop() ?? {};
  const verbs = Object.keys(handMoves).filter((verb) => legalAfter(table, "hand", verb).length > 0);
  const [wanted, want] = useState({ verb: "see", step: "" });
  const verb = verbs.find((each) => each === wanted.verb) ?? verbs[0] ?? "";
  const steps = legalAfter(table, "hand", verb).map((rest) => ["hand", verb, ...rest].join(" "));
  const step = steps.find((each) => each === wanted.step) ?? steps[0];
  return (
    <section class="column asking by-hand">
      <h2>{prompt}</h2>
      <Wording printed={skillCard(table, skill ?? "")?.printed ?? null} />
      {lines
        .filter(({ card }) => card)
        .map(({ text }, at) => (
          <p key={at} class="small">
            {text}
          </p>
        ))}
      <div>
        <Choice
          value={verb}
          among={verbs.map((each) => [each, wordIn(handMoves, each)])}
          onChange={(verb) => want({ verb, step: "" })}
        >
          {say("すること", "Move")}
        </Choice>
        <Choice
          value={step}
          among={steps.map((each) => [each, handMoveText(table, each, "whom")])}
          onChange={(step = "") => want({ verb, step })}
        >
          {say("対象", "On")}
        </Choice>
      </div>
      <div class="row even">
        {step && (
          <Button kind="primary" step={step} onClick={() => table.act(step)}>
            {say("これをする", "Do it")}
          </Button>
        )}
        <Button step="hand done" onClick={() => table.act("hand done")}>
          {say("おわり", "Finish")}
        </Button>
      </div>
    </section>
  );
}
