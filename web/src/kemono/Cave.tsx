import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Countdown } from "../shell/Countdown";
import { say } from "../shell/language";
import { play } from "../shell/sound";
import { seatName, type Table } from "../shell/table";
import { heardAt } from "../shell/talk";
import { Ballot, Pick } from "./Actions";
import { Deck } from "./Deck";
import { Told } from "./Notebook";
import { Seats } from "./Seats";
import { Skills, SpentSkills } from "./Skills";
import { statementText } from "./Statements";
import { chapters } from "./story";
import { phases, skillName, viewOf } from "./words";

/** A round on one screen. `children` go at its foot. */
export function Cave({ table, children }: { table: Table; children: ComponentChildren }) {
  const { ask, phase } = viewOf(table);
  const mayAct = table.room.legal.length > 0;
  const isPicking = mayAct && ask !== null;
  useEffect(() => {
    if (table.mode !== "replay" && phase !== "ready") play("attention");
  }, [phase]);
  return (
    <main class="round" data-phase={phase}>
      <div class="status row spread">
        <h1 aria-live="polite">{heading(table)}</h1>
        <Countdown table={table} />
      </div>
      <Seats table={table} />
      {isPicking ? (
        <Pick table={table} ask={ask} />
      ) : mayAct && phase === "vote" ? (
        <Ballot table={table} />
      ) : phase === "talk" || phase === "vote" ? (
        <SpentSkills table={table} />
      ) : (
        <Skills table={table} />
      )}
      <Deck table={table} />
      <Feed table={table} />
      <div class="foot column">{children}</div>
    </main>
  );
}

function heading(table: Table): string {
  const { ask, phase } = viewOf(table);
  const { user, skill } = chapters(table, "in public").pop() ?? {};
  if (!ask || !skill) return say(...phases[phase]);
  const [name, card] = [seatName(table, user ?? -1), skillName(table, skill)];
  return say(`${name}が「${card}」を使っています`, `${name} is resolving ${card}`);
}

/** The skills so far beside the talk, each with its newest in sight. */
function Feed({ table }: { table: Table }) {
  const skills = chapters(table, table.mode === "replay" ? "with secrets" : "in public").slice(1);
  const heard = heardAt(
    table,
    statementText,
    table.room.talk.filter(({ match }) => match === table.room.match),
  );
  return (
    <div class="feed fine-print">
      <div class="happenings" aria-live="polite">
        {skills.map((chapter, at) => (
          <Told key={at} table={table} chapter={chapter} />
        ))}
        {skills.length === 0 && (
          <p class="small">
            {say(
              "スキルは早い者勝ち。足あとの数だけ使えます。タップすると効果が読めます。",
              "Skills are first come, first served; the paw counts your uses. Tap one to read it.",
            )}
          </p>
        )}
      </div>
      <div class="heard" aria-live="polite">
        {heard.map(({ line }, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
    </div>
  );
}
