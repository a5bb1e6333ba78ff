import { useState } from "preact/hooks";
import type { SetPage } from "../../../api/types";
import { localize, t } from "../../../i18n/language";
import { Checkbox } from "../../../ui/fields";
import { PrintedText } from "../../../ui/PrintedText";
import { SourceLabel } from "../../../ui/SourceLabel";
import { Paper, Papers } from "../../../workshop/Paper";
import { ShrinkToFit } from "../../../workshop/ShrinkToFit";
import { Picture, RolePicture } from "../cards/Card";
import { goals } from "../text/identity";
import { isSign, markerName, nameOf } from "../text/names";
import { medals, roles, signs } from "../text/words";
import type { Kemono, RoleCard, Script, SkillCard } from "../types";
import "./print-sheets.css";

const CARDS_A_SHEET = 9;
const SIGN_MARKERS = ["rock", "scissors", "paper"];
const POLE_MARKERS = 2;

export function RoleWords({ card }: { card: RoleCard }) {
  const sign = card.absolute
    ? t("じゃんけんに必ず勝つ", "beats any sign")
    : localize(signs[card.sign]);
  const medal = card.sign === "none" ? "" : ` · ${localize(medals[card.medal])}`;
  return (
    <>
      <p>
        <b>{`${localize(roles[card.role])} · ${sign}${medal}`}</b>
      </p>
      <p>{localize(goals[card.role])}</p>
      <PrintedText printed={card.printed} />
    </>
  );
}

export function SkillWords({ skill }: { skill: SkillCard }) {
  return (
    <>
      <p>
        {localize(skill.text)} {skill.label && <SourceLabel of={skill.label} />}
      </p>
      <PrintedText printed={skill.printed} />
    </>
  );
}

export function RoleFace({ card }: { card: RoleCard }) {
  return (
    <div class={`face card-face ${card.role}`}>
      <ShrinkToFit kind="title">
        <strong>{nameOf(card)}</strong>
      </ShrinkToFit>
      <RolePicture card={card} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
      <ShrinkToFit kind="words">
        <div>
          <RoleWords card={card} />
        </div>
      </ShrinkToFit>
    </div>
  );
}

export function SkillFace({ skill }: { skill: SkillCard }) {
  return (
    <div class="face card-face">
      <ShrinkToFit kind="title">
        <strong>{localize(skill.name)}</strong>
      </ShrinkToFit>
      <Picture name={`skill-${skill.id}`} own={skill.picture} />
      <ShrinkToFit kind="words">
        <div>
          <SkillWords skill={skill} />
        </div>
      </ShrinkToFit>
    </div>
  );
}

function markersIn(effects: Script["effects"]): string[] {
  return effects.flatMap((effect) => {
    if (effect.verb === "if") return markersIn([...effect.then, ...effect.otherwise]);
    if (effect.verb === "either") return markersIn(effect.options.flat());
    return effect.verb === "mark" ? effect.marker : [];
  });
}

/** Folded along its middle, it has N on one face and S on the other. */
function PoleMarker() {
  return (
    <div class="pole">
      <span>{markerName("north")}</span>
      <small>{t("山折り", "fold here")}</small>
      <span>{markerName("south")}</span>
    </div>
  );
}

export function PrintSheets({ page }: { page: SetPage<Kemono> }) {
  const guide = page.guide;
  const [withBacks, setWithBacks] = useState(false);
  const cards = guide.roles.flatMap((card) => Array<RoleCard>(card.copies).fill(card));
  const own = markersIn(page.cards.skills.flatMap(({ script }) => script.effects));
  const backs = cards.map((_, at) => (
    <div key={at} class="face card-face card-back">
      <Picture name="back" />
    </div>
  ));
  return (
    <>
      <Checkbox on={withBacks} onChange={setWithBacks}>
        {t("役職カード（63×88mm）のうら面も", "Also backs for the role cards (63 × 88 mm)")}
      </Checkbox>
      <Papers
        page={page}
        each={CARDS_A_SHEET}
        items={[
          ...cards.map((card, at) => <RoleFace key={at} card={card} />),
          ...guide.skills.map((skill) => <SkillFace key={skill.id} skill={skill} />),
        ]}
      />
      <Paper page={page} kind="printed-markers">
        {[...SIGN_MARKERS, ...own].map((marker, at) => (
          <div key={at}>
            {isSign(marker) && <Picture name={`sign-${marker}`} />}
            {markerName(marker)}
          </div>
        ))}
        {Array.from({ length: POLE_MARKERS }, (_, at) => (
          <PoleMarker key={`pole ${at}`} />
        ))}
      </Paper>
      {withBacks && <Papers page={page} each={CARDS_A_SHEET} items={backs} />}
    </>
  );
}
