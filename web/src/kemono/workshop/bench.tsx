import { say } from "../../shell/language";
import type { CardSet, RoleCard, Skill, SkillCard } from "../../wire";
import type { Bench, Kind } from "../../workshop/bench";
import { Fitted } from "../../workshop/Print";
import { RoleText, SkillText } from "../Cards";
import { RoleFields, SkillFields } from "./Fields";
import { RoleFace, RoleWords, Sheets, SkillFace, SkillWords } from "./Sheets";
import { freshEffect } from "./vocabulary";

const skill: Kind<Skill, SkillCard> = {
  id: "skill",
  pile: "skills",
  title: () => say("スキルカード", "Skill cards"),
  unnamed: () => say("新しいスキル", "New skill"),
  cardsIn: (page) => (page.cards as CardSet).skills,
  fresh: (base) => ({
    ...base,
    name_en: "",
    script: { naming: "other", effects: [freshEffect("see", "other")] },
    label: null,
    recommended: [1, 1, 1, 1, 1],
  }),
  line: (table, id) => <SkillText table={table} id={id} />,
  preview: (face) => (
    <>
      <SkillFace skill={face} />
      <Fitted kind="texts">
        <SkillWords skill={face} />
      </Fitted>
    </>
  ),
  fields: (props) => <SkillFields {...props} />,
};

const role: Kind<RoleCard, RoleCard> = {
  id: "role",
  pile: "roles",
  title: () => say("役職カード", "Role cards"),
  unnamed: () => say("新しい役職カード", "New role card"),
  cardsIn: (page) => (page.cards as CardSet).roles,
  fresh: (base) => ({
    ...base,
    name_en: "",
    role: "citizen",
    sign: "scissors",
    medal: "bronze",
    copies: 1,
    absolute: false,
    recommended: [0, 0, 0, 0, 0],
  }),
  line: (table, id) => <RoleText table={table} id={id} />,
  preview: (face) => (
    <>
      <RoleFace card={face} />
      <Fitted kind="texts">
        <RoleWords card={face} />
      </Fitted>
    </>
  ),
  fields: (props) => <RoleFields {...props} />,
};

export const bench: Bench = { kinds: [skill, role], Sheets };
