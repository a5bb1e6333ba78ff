import { Field, Tick } from "../../shell/fields";
import { type Phrases, say } from "../../shell/language";
import { Fold } from "../../shell/parts";
import type { Ability, Tile, TileSet } from "../../wire";
import type { FieldsProps } from "../../workshop/bench";
import { Count, entries, Menu, Perhaps, Typing } from "../../workshop/parts";
import { gaits, tribes } from "../words";
import { Effects, namesWith } from "./EffectMenus";
import { freshEffect, times } from "./vocabulary";

const labels: Phrases<NonNullable<Tile["label"]>> = {
  printed: ["本物の駒のとおり", "as printed"],
  "stand-in": ["代用", "stand-in"],
};

export function TileFields(props: FieldsProps<Tile>) {
  const { page, card, change } = props;
  const yokai = (page.cards as TileSet).tiles.filter(({ kind }) => kind === "yokai");
  const names = yokai.map(({ name }) => name);
  const isKing = card.kind === "king";
  return (
    <>
      {!isKing && (
        <div>
          <Menu of={tribes} value={card.tribe ?? "brave"} onChange={(tribe) => change({ tribe })}>
            {say("種族", "Tribe")}
          </Menu>
          <Count from={1} to={9} value={card.level ?? 1} onChange={(level) => change({ level })}>
            {say("レベル", "Level")}
          </Count>
          <Menu of={gaits} value={card.move ?? "walk"} onChange={(move) => change({ move })}>
            {say("移動", "Moves by")}
          </Menu>
          <Count from={1} to={4} value={card.steps ?? 1} onChange={(steps) => change({ steps })}>
            {say("移動力", "Steps")}
          </Count>
          <Perhaps
            among={namesWith(names, card.promotes_from)}
            value={card.promotes_from}
            onChange={(promotes_from) => change({ promotes_from })}
          >
            {say("出陣条件", "Promotes from")}
          </Perhaps>
        </div>
      )}
      <AbilityFields {...props} names={names} column="skill" />
      {!isKing && <AbilityFields {...props} names={names} column="special" />}
      <Perhaps among={entries(labels)} value={card.label} onChange={(label) => change({ label })}>
        {say("出どころの表示", "Its label")}
      </Perhaps>
    </>
  );
}

function AbilityFields(
  props: FieldsProps<Tile> & { names: string[]; column: "skill" | "special" },
) {
  const { page, card, change, names, column } = props;
  const ability = card[column];
  const isSpecial = column === "special";
  const given = isSpecial ? "special" : card.kind === "king" ? "flip" : null;
  const title = isSpecial
    ? say("必殺技", "Special move")
    : given
      ? say("めくれたときの効果", "When it is flipped")
      : say("スキル", "Skill");
  const set = (next: Ability | null) =>
    change({
      [column]: next,
      ...(isSpecial && { special_cost: next && (card.special_cost ?? 1) }),
    });
  const fresh = (when: Ability["when"]) => ({
    when,
    optional: false,
    effects: [freshEffect(isSpecial ? "attack" : "damage", when)],
  });
  const name = (key: `${typeof column}_name${"" | "_en"}`, label: string) => (
    <Field
      name={key}
      label={label}
      value={card[key] ?? ""}
      onInput={(value) => change({ [key]: value })}
    />
  );
  return (
    <section class={`${column}-menus`}>
      <Tick on={!!ability} onChange={(on) => set(on ? fresh(given ?? "deploy") : null)}>
        <strong>{title}</strong>
      </Tick>
      {ability && (
        <>
          {!given && (
            <Menu
              of={times}
              value={ability.when as keyof typeof times}
              onChange={(when) => set(retimed(ability, when))}
            >
              {say("いつ", "When")}
            </Menu>
          )}
          {isSpecial && (
            <Count
              from={0}
              to={8}
              value={card.special_cost ?? 0}
              onChange={(special_cost) => change({ special_cost })}
            >
              {say("コスト", "Cost")}
            </Count>
          )}
          {mayBeDeclined(ability.when) && (
            <Tick on={ability.optional} onChange={(optional) => set({ ...ability, optional })}>
              {say("使わなくてもよい", "It may be declined")}
            </Tick>
          )}
          <Effects
            when={ability.when}
            names={names}
            effects={ability.effects}
            onChange={(effects) => set({ ...ability, effects })}
          />
          <Fold title={say("能力の名前", "Name it")}>
            {name(`${column}_name`, say("能力の名前", "The ability's name"))}
            {name(`${column}_name_en`, say("英語で（なくてもよい）", "In English (optional)"))}
          </Fold>
          <Typing
            set={page.set}
            when={given}
            example={
              given
                ? say("駒を1枚引く。", "Draw 1 tile.")
                : say("出陣したとき、駒を1枚引く。", "On deploy: draw 1 tile.")
            }
            onRead={set}
          />
        </>
      )}
    </section>
  );
}

const mayBeDeclined = (when: Ability["when"]) => !["always", "at-will", "special"].includes(when);

/** The menus that go with the time come and go with it. */
function retimed(ability: Ability, when: Ability["when"]): Ability {
  const effects = ability.effects.map((effect) => {
    if (effect.verb !== "change") return when === "always" ? freshEffect("change", when) : effect;
    return { ...effect, until: when === "always" ? null : (effect.until ?? "this-turn") };
  });
  return { when, effects, optional: ability.optional && mayBeDeclined(when) };
}
