import { useState } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { legalAfter, whyNotNow } from "../../../room/match/legalSteps";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { PrintedText } from "../../../ui/PrintedText";
import { SkillPicture } from "../cards/Card";
import { skillCard, viewOf } from "../lookup";
import { historySections } from "../text/history";
import { skillName } from "../text/names";
import { bans } from "../text/words";
import type { KemonoSession, SkillView } from "../types";

/** The skills as one row of pictures, which frees the screen for talk after skill time. */
export function CollapsedSkills({ session }: { session: KemonoSession }) {
  const [open, setOpen] = useState(false);
  const title = t("スキルカード", "Skill cards");
  return (
    <>
      <Button kind="quiet spent-skills" label={title} onClick={() => setOpen(true)}>
        {viewOf(session).skills.map(({ id, taken_by }) => (
          <span key={id} class={classes("skill", taken_by !== null && "taken")}>
            <SkillPicture guide={session.guide} id={id} />
          </span>
        ))}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Skills session={session} />
        </Dialog>
      )}
    </>
  );
}

export function Skills({ session }: { session: KemonoSession }) {
  const { skills, ask } = viewOf(session);
  const [opened, open] = useState<string | null>(null);
  const skill = skills.find(({ id }) => id === opened);
  const resolving = ask && historySections(session, "in public").pop()?.skill;
  return (
    <section class="skills" aria-label={t("スキルカード", "Skill cards")}>
      {skills.map(({ id, taken_by }) => (
        <Button
          key={id}
          kind={classes(
            "skill",
            taken_by !== null && "taken",
            id === resolving && "resolving",
            legalAfter(session, "use", id).length > 0 && "usable",
          )}
          onClick={() => open(id)}
        >
          <SkillPicture guide={session.guide} id={id} />
          <span class="fine-print">
            {taken_by === null ? (
              <strong>{skillName(session.guide, id)}</strong>
            ) : (
              <s>{skillName(session.guide, id)}</s>
            )}
            {taken_by !== null && <small>{seatName(session, taken_by)}</small>}
          </span>
        </Button>
      ))}
      {skill && (
        <SkillDialog key={skill.id} session={session} skill={skill} onClose={() => open(null)} />
      )}
    </section>
  );
}

function SkillDialog({
  session,
  skill,
  onClose,
}: {
  session: KemonoSession;
  skill: SkillView;
  onClose(): void;
}) {
  const [chosen, setChosen] = useState<string[]>([]);
  const card = skillCard(session.guide, skill.id);
  const ways = legalAfter(session, "use", skill.id);
  const needed = ways[0]?.length ?? 0;
  const fits = (way: string[], seats: string[]) => seats.every((seat) => way.includes(seat));
  // If order matters both orders are legal, so prefer the order in which they were tapped.
  const complete = ways.filter((way) => chosen.length === needed && fits(way, chosen));
  const way = complete.find((each) => each.join() === chosen.join()) ?? complete[0];
  const step = way && ["use", skill.id, ...way].join(" ");

  const why =
    !step && t(`${needed}人選んでください`, `Choose ${needed === 1 ? "a player" : "two players"}`);

  const toggle = (seat: string) =>
    setChosen(
      chosen.includes(seat) ? chosen.filter((s) => s !== seat) : [...chosen, seat].slice(-needed),
    );
  const use = () => {
    if (step) session.act(step);
    onClose();
  };
  return (
    <Dialog title={skillName(session.guide, skill.id)} onClose={onClose}>
      <div class="row skill-text">
        <SkillPicture guide={session.guide} id={skill.id} />
        <p data-spoken>
          {card && localize(card.text)}
          <PrintedText printed={card?.printed ?? null} />
        </p>
      </div>
      {ways.length === 0 && (
        <p class="danger">
          {skill.ban && session.room.seat !== null ? localize(bans[skill.ban]) : whyNotNow(session)}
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
            {seatName(session, Number(seat))}
          </Button>
        ))}
      </div>
      {ways.length > 0 && (
        <Button kind="primary" whyDisabled={why} step={step} onClick={use}>
          {why || t("このスキルを使う", "Use this skill")}
        </Button>
      )}
    </Dialog>
  );
}
