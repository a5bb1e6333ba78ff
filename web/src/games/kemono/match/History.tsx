import { classes } from "../../../ui/classes";
import { Chip, Picture, SkillPicture } from "../cards/Card";
import { historySections, type Section } from "../text/history";
import type { KemonoSession } from "../types";

export function History({ session }: { session: KemonoSession }) {
  const told = historySections(session, "with secrets").filter(
    ({ skill, lines }) => skill || lines.length > 0,
  );
  return (
    <div class="column">
      {told.map((section, at) => (
        <HistorySection key={at} session={session} section={section} />
      ))}
    </div>
  );
}

export function HistorySection({ session, section }: { session: KemonoSession; section: Section }) {
  return (
    <div class="chapter">
      {section.skill ? (
        <SkillPicture guide={session.guide} id={section.skill} />
      ) : (
        <Picture name="back" />
      )}
      <div>
        <strong>{section.title}</strong>
        {section.lines.map(({ text, card, secret }, at) => (
          <p key={at} class={classes(secret && "secret")}>
            {card && <Chip guide={session.guide} id={card} />} {text}
          </p>
        ))}
      </div>
    </div>
  );
}
