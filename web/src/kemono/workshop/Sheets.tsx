import { useState } from "preact/hooks";
import { Wording } from "../../shell/Art";
import { Tick } from "../../shell/fields";
import { read, say } from "../../shell/language";
import { Source } from "../../shell/parts";
import type { CardSet, KemonoGuide, RoleCard, Script, SetPage, SkillCard } from "../../wire";
import { Fitted, Paper, Papers } from "../../workshop/Print";
import { Picture, RolePicture } from "../Card";
import { goals, isSign, markerName, medals, nameOf, roles, signs } from "../words";
import "./sheets.css";

const CARDS_A_SHEET = 9;
const MARKERS = ["rock", "scissors", "paper", "north", "north", "south"];

export function RoleWords({ card }: { card: RoleCard }) {
  const sign = card.absolute
    ? say("じゃんけんに必ず勝つ", "beats any sign")
    : say(...signs[card.sign]);
  const medal = card.sign === "none" ? "" : ` · ${say(...medals[card.medal])}`;
  return (
    <>
      <p>
        <b>{`${say(...roles[card.role])} · ${sign}${medal}`}</b>
      </p>
      <p>{say(...goals[card.role])}</p>
      <Wording printed={card.printed} />
    </>
  );
}

export function SkillWords({ skill }: { skill: SkillCard }) {
  return (
    <>
      <p>
        {read(skill.text)} {skill.label && <Source of={skill.label} />}
      </p>
      <Wording printed={skill.printed} />
    </>
  );
}

export function RoleFace({ card }: { card: RoleCard }) {
  return (
    <div class={`face card-face ${card.role}`}>
      <Fitted kind="title">
        <strong>{nameOf(card)}</strong>
      </Fitted>
      <RolePicture card={card} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
      <Fitted kind="words">
        <div>
          <RoleWords card={card} />
        </div>
      </Fitted>
    </div>
  );
}

export function SkillFace({ skill }: { skill: SkillCard }) {
  return (
    <div class="face card-face">
      <Fitted kind="title">
        <strong>{read(skill.name)}</strong>
      </Fitted>
      <Picture name={`skill-${skill.id}`} own={skill.picture} />
      <Fitted kind="words">
        <div>
          <SkillWords skill={skill} />
        </div>
      </Fitted>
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

export function Sheets({ page }: { page: SetPage }) {
  const guide = page.guide as KemonoGuide;
  const [withBacks, setWithBacks] = useState(false);
  const cards = guide.roles.flatMap((card) => Array<RoleCard>(card.copies).fill(card));
  const own = markersIn((page.cards as CardSet).skills.flatMap(({ script }) => script.effects));
  const backs = cards.map((_, at) => (
    <div key={at} class="face card-face card-back">
      <Picture name="back" />
    </div>
  ));
  return (
    <>
      <Tick on={withBacks} onChange={setWithBacks}>
        {say("役職カード（63×88mm）のうら面も", "Also backs for the role cards (63 × 88 mm)")}
      </Tick>
      <Papers
        page={page}
        each={CARDS_A_SHEET}
        items={[
          ...cards.map((card, at) => <RoleFace key={at} card={card} />),
          ...guide.skills.map((skill) => <SkillFace key={skill.id} skill={skill} />),
        ]}
      />
      <Paper page={page} kind="printed-markers">
        {[...MARKERS, ...own].map((marker, at) => (
          <div key={at}>
            {isSign(marker) && <Picture name={`sign-${marker}`} />}
            {markerName(marker)}
          </div>
        ))}
      </Paper>
      {withBacks && <Papers page={page} each={CARDS_A_SHEET} items={backs} />}
    </>
  );
}
