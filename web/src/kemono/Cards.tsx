import { Wording } from "../shell/Art";
import { count, listOf, read, say } from "../shell/language";
import { Source } from "../shell/parts";
import type { Table } from "../shell/table";
import { Chip, SkillPicture } from "./Card";
import { guideOf, medals, nameOf, roleCard, roleName, skillCard } from "./words";

export function Cards({ table }: { table: Table }) {
  const { roles, skills } = guideOf(table);
  return (
    <div class="column">
      {skills.map(({ id }) => (
        <SkillText key={id} table={table} id={id} />
      ))}
      {roles.map(({ id }) => (
        <RoleText key={id} table={table} id={id} />
      ))}
    </div>
  );
}

export function SkillText({ table, id }: { table: Table; id: string }) {
  const skill = skillCard(table, id);
  if (!skill) return null;
  return (
    <span class="chapter">
      <SkillPicture table={table} id={id} />
      <span>
        <strong>{read(skill.name)}</strong> {skill.label && <Source of={skill.label} />}
        <br />
        <span class="small">
          {read(skill.text)}
          <Wording printed={skill.printed} />
        </span>
      </span>
    </span>
  );
}

export function RoleText({ table, id }: { table: Table; id: string }) {
  const card = roleCard(table, id);
  if (!card) return null;
  const medal = card.sign === "none" ? [] : [say(...medals[card.medal])];
  return (
    <span class="chapter">
      <Chip table={table} id={id} />
      <span>
        <strong>{nameOf(card)}</strong>
        <br />
        <span class="small">
          {listOf([roleName(card.role, card.sign), ...medal, count(card.copies, "枚", "card")])}
          <Wording printed={card.printed} />
        </span>
      </span>
    </span>
  );
}
