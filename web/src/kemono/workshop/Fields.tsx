import { Tick } from "../../shell/fields";
import { type Phrases, say } from "../../shell/language";
import { Fold } from "../../shell/parts";
import type { CardSet, RoleCard, Script, Skill } from "../../wire";
import type { FieldsProps } from "../../workshop/bench";
import { Count, entries, Menu, Perhaps, Typing } from "../../workshop/parts";
import { medals, roles, signs } from "../words";
import { Effects } from "./EffectMenus";
import { namings } from "./vocabulary";

const FEWEST_PLAYERS = 3;

const labels: Phrases<NonNullable<Skill["label"]>> = {
  printed: ["本物のカードのとおり", "as printed"],
  "printed-name": ["名前だけ本物", "printed name only"],
  "stand-in": ["代用", "stand-in"],
};

const withAt = (counts: number[], at: number, count: number) =>
  counts.map((old, each) => (each === at ? count : old));

const players = (at: number) => say(`${at + FEWEST_PLAYERS}人`, `${at + FEWEST_PLAYERS} players`);

export function RoleFields({ card, change }: FieldsProps<RoleCard>) {
  const setSign = (sign: RoleCard["sign"] | "absolute") =>
    change({ absolute: sign === "absolute", sign: sign === "absolute" ? "none" : sign });
  const setCopies = (copies: number) =>
    change({ copies, recommended: card.recommended.map((used) => Math.min(used, copies)) });
  return (
    <div>
      <Menu of={roles} value={card.role} onChange={(role) => change({ role })}>
        {say("役職", "Role")}
      </Menu>
      <Menu
        of={{ ...signs, absolute: ["絶対（必ず勝つ）", "absolute"] }}
        value={card.absolute ? "absolute" : card.sign}
        onChange={setSign}
      >
        {say("じゃんけん", "Sign")}
      </Menu>
      <Menu of={medals} value={card.medal} onChange={(medal) => change({ medal })}>
        {say("メダル（あいこの強さ）", "Medal (breaks a tie)")}
      </Menu>
      <Count from={0} to={17} value={card.copies} onChange={setCopies}>
        {say("箱に入っている枚数", "Copies in the box")}
      </Count>
      <Fold title={say("人数ごとのおすすめ", "Recommended for each table")}>
        <div>
          {card.recommended.map((used, at) => (
            <Count
              key={at}
              from={0}
              to={card.copies}
              value={used}
              onChange={(count) => change({ recommended: withAt(card.recommended, at, count) })}
            >
              {players(at)}
            </Count>
          ))}
        </div>
      </Fold>
    </div>
  );
}

export function SkillFields({ page, card, change }: FieldsProps<Skill>) {
  const { script } = card;
  const set = (changes: Partial<Script>) => change({ script: { ...script, ...changes } });
  return (
    <div>
      <Perhaps
        among={entries(namings)}
        value={script.naming}
        onChange={(naming) => set({ naming })}
      >
        {say("はじめに選ぶ人", "First choose")}
      </Perhaps>
      <Effects
        naming={script.naming}
        box={(page.cards as CardSet).roles}
        effects={script.effects}
        onChange={(effects) => set({ effects })}
      />
      <Typing
        set={page.set}
        example={say(
          "中央のカードすべてをひそかに見る。",
          "Secretly see all cards from the centre.",
        )}
        onRead={set}
      />
      <Fold title={say("人数ごとのおすすめ", "Recommended for each table")}>
        <div>
          {card.recommended.map((used, at) => (
            <Tick
              key={at}
              on={used > 0}
              onChange={(on) => change({ recommended: withAt(card.recommended, at, Number(on)) })}
            >
              {players(at)}
            </Tick>
          ))}
        </div>
      </Fold>
      <Perhaps among={entries(labels)} value={card.label} onChange={(label) => change({ label })}>
        {say("出どころの表示", "Its label")}
      </Perhaps>
    </div>
  );
}
