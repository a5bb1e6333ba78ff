import { useState } from "preact/hooks";
import { Wording } from "../shell/Art";
import { read, say } from "../shell/language";
import { Button, classes, Sheet, Source } from "../shell/parts";
import { reason } from "../shell/refusals";
import { legalAfter, seatName, type Table, whyNotNow } from "../shell/table";
import type { SkillView } from "../wire";
import { SkillPicture } from "./Card";
import { chapters } from "./story";
import { skillCard, skillName, viewOf } from "./words";

/** Once their time is over, the skills fold away and leave their room to the talk. */
export function SpentSkills({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const title = say("スキルカード", "Skill cards");
  return (
    <>
      <Button kind="quiet spent-skills" label={title} onClick={() => setOpen(true)}>
        {viewOf(table).skills.map(({ id, taken_by }) => (
          <span key={id} class={classes("skill", taken_by !== null && "taken")}>
            <SkillPicture table={table} id={id} />
          </span>
        ))}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Skills table={table} />
        </Sheet>
      )}
    </>
  );
}

export function Skills({ table }: { table: Table }) {
  const { skills, ask } = viewOf(table);
  const [opened, open] = useState<string | null>(null);
  const skill = skills.find(({ id }) => id === opened);
  const resolving = ask && chapters(table, "in public").pop()?.skill;
  return (
    <section class="skills" aria-label={say("スキルカード", "Skill cards")}>
      {skills.map(({ id, taken_by }) => (
        <Button
          key={id}
          kind={classes(
            "skill",
            taken_by !== null && "taken",
            id === resolving && "resolving",
            legalAfter(table, "use", id).length > 0 && "usable",
          )}
          onClick={() => open(id)}
        >
          <SkillPicture table={table} id={id} />
          <span class="fine-print">
            {taken_by === null ? (
              <strong>{skillName(table, id)}</strong>
            ) : (
              <s>{skillName(table, id)}</s>
            )}
            {taken_by !== null && <small>{seatName(table, taken_by)}</small>}
          </span>
        </Button>
      ))}
      {skill && <Using key={skill.id} table={table} skill={skill} onClose={() => open(null)} />}
    </section>
  );
}

function Using({ table, skill, onClose }: { table: Table; skill: SkillView; onClose(): void }) {
  const [chosen, setChosen] = useState<string[]>([]);
  const card = skillCard(table, skill.id);
  const ways = legalAfter(table, "use", skill.id);
  const needed = ways[0]?.length ?? 0;
  const fits = (way: string[], seats: string[]) => seats.every((seat) => way.includes(seat));
  // Where order matters, both orders are listed, and the one tapped is meant.
  const complete = ways.filter((way) => chosen.length === needed && fits(way, chosen));
  const way = complete.find((each) => each.join() === chosen.join()) ?? complete[0];
  const step = way && ["use", skill.id, ...way].join(" ");

  const why =
    !step &&
    say(`${needed}人選んでください`, `Choose ${needed === 1 ? "a player" : "two players"}`);

  const toggle = (seat: string) =>
    setChosen(
      chosen.includes(seat) ? chosen.filter((s) => s !== seat) : [...chosen, seat].slice(-needed),
    );
  const use = () => {
    if (step) table.act(step);
    onClose();
  };
  return (
    <Sheet title={skillName(table, skill.id)} onClose={onClose}>
      <div class="row skill-text">
        <SkillPicture table={table} id={skill.id} />
        <p>
          {card && read(card.text)} {card?.label && <Source of={card.label} />}
          <Wording printed={card?.printed ?? null} />
        </p>
      </div>
      {ways.length === 0 && (
        <p class="danger">
          {skill.ban && table.room.seat !== null ? reason(skill.ban) : whyNotNow(table)}
        </p>
      )}
      <div class="choices">
        {[...new Set(ways.flat())].sort().map((seat) => (
          <Button
            key={seat}
            kind="choice"
            pressed={chosen.includes(seat)}
            onClick={() => toggle(seat)}
          >
            {seatName(table, Number(seat))}
          </Button>
        ))}
      </div>
      {ways.length > 0 && (
        <Button kind="primary" why={why} step={step} onClick={use}>
          {why || say("このスキルを使う", "Use this skill")}
        </Button>
      )}
    </Sheet>
  );
}
