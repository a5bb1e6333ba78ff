import { count, listOf } from "../../../i18n/format";
import { localize } from "../../../i18n/language";
import { PrintedText } from "../../../ui/PrintedText";
import { SourceLabel } from "../../../ui/SourceLabel";
import { roleCard, skillCard } from "../lookup";
import { nameOf, roleName } from "../text/names";
import { medals } from "../text/words";
import type { KemonoGuide } from "../types";
import { Chip, SkillPicture } from "./Card";

export function CardList({ guide }: { guide: KemonoGuide }) {
  const { roles, skills } = guide;
  return (
    <div class="column">
      {skills.map(({ id }) => (
        <SkillText key={id} guide={guide} id={id} />
      ))}
      {roles.map(({ id }) => (
        <RoleText key={id} guide={guide} id={id} />
      ))}
    </div>
  );
}

export function SkillText({ guide, id }: { guide: KemonoGuide; id: string }) {
  const skill = skillCard(guide, id);
  if (!skill) return null;
  return (
    <span class="chapter">
      <SkillPicture guide={guide} id={id} />
      <span>
        <strong>{localize(skill.name)}</strong> {skill.label && <SourceLabel of={skill.label} />}
        <br />
        <span class="small">
          {localize(skill.text)}
          <PrintedText printed={skill.printed} />
        </span>
      </span>
    </span>
  );
}

export function RoleText({ guide, id }: { guide: KemonoGuide; id: string }) {
  const card = roleCard(guide, id);
  if (!card) return null;
  const medal = card.sign === "none" ? [] : [localize(medals[card.medal])];
  return (
    <span class="chapter">
      <Chip guide={guide} id={id} />
      <span>
        <strong>{nameOf(card)}</strong>
        <br />
        <span class="small">
          {listOf([roleName(card.role, card.sign), ...medal, count(card.copies, "枚", "card")])}
          <PrintedText printed={card.printed} />
        </span>
      </span>
    </span>
  );
}
