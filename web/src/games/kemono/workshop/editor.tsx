import { t } from "../../../i18n/language";
import type { CardKind, EditorPlugin } from "../../../workshop/editorPlugin";
import { ShrinkToFit } from "../../../workshop/ShrinkToFit";
import { RoleText, SkillText } from "../cards/CardList";
import type { Kemono, RoleCard, Skill, SkillCard } from "../types";
import { RoleFields, SkillFields } from "./CardFields";
import { PrintSheets, RoleFace, RoleWords, SkillFace, SkillWords } from "./PrintSheets";
import { defaultEffect } from "./vocabulary";

const skill: CardKind<Kemono, Skill, SkillCard> = {
  id: "skill",
  pile: "skills",
  title: () => t("スキルカード", "Skill cards"),
  unnamed: () => t("新しいスキル", "New skill"),
  cardsIn: (page) => page.cards.skills,
  create: (base) => ({
    ...base,
    name_en: "",
    script: { naming: "other", effects: [defaultEffect("see", "other")] },
    label: null,
    recommended: [1, 1, 1, 1, 1],
  }),
  listItem: (guide, id) => <SkillText guide={guide} id={id} />,
  preview: (face) => (
    <>
      <SkillFace skill={face} />
      <ShrinkToFit kind="texts">
        <SkillWords skill={face} />
      </ShrinkToFit>
    </>
  ),
  fields: (props) => <SkillFields {...props} />,
};

const role: CardKind<Kemono, RoleCard, RoleCard> = {
  id: "role",
  pile: "roles",
  title: () => t("役職カード", "Role cards"),
  unnamed: () => t("新しい役職カード", "New role card"),
  cardsIn: (page) => page.cards.roles,
  create: (base) => ({
    ...base,
    name_en: "",
    role: "citizen",
    sign: "scissors",
    medal: "bronze",
    copies: 1,
    absolute: false,
    recommended: [0, 0, 0, 0, 0],
  }),
  listItem: (guide, id) => <RoleText guide={guide} id={id} />,
  preview: (face) => (
    <>
      <RoleFace card={face} />
      <ShrinkToFit kind="texts">
        <RoleWords card={face} />
      </ShrinkToFit>
    </>
  ),
  fields: (props) => <RoleFields {...props} />,
};

export const editor: EditorPlugin<Kemono> = { kinds: [skill, role], PrintSheets };
