import { useTabState } from "../../../app/storage";
import { hasTerm, type Phrases, t } from "../../../i18n/language";
import { Collapsible } from "../../../ui/Collapsible";
import { Checkbox, TextField } from "../../../ui/fields";
import { EffectTextForm } from "../../../workshop/EffectTextForm";
import type { FieldsProps } from "../../../workshop/editorPlugin";
import { apiOfSet } from "../../../workshop/knownSets";
import { NumberSelect, OptionalSelect, TermSelect, termChoices } from "../../../workshop/selects";
import { parseAbility } from "../api";
import { gaits, tribes } from "../text/words";
import type { Ability, Tile, Tsumi } from "../types";
import { Effects, namesWith } from "./EffectMenus";
import { defaultEffect, times } from "./vocabulary";

const labels: Phrases<NonNullable<Tile["label"]>> = {
  printed: { ja: "本物の駒のとおり", en: "as printed" },
  "stand-in": { ja: "代用", en: "stand-in" },
};

export function TileFields(props: FieldsProps<Tsumi, Tile>) {
  const { page, card, change } = props;
  const yokai = page.cards.tiles.filter(({ kind }) => kind === "yokai");
  const names = yokai.map(({ name }) => name);
  const isKing = card.kind === "king";
  return (
    <>
      {!isKing && (
        <div>
          <TermSelect
            of={tribes}
            value={card.tribe ?? "brave"}
            onChange={(tribe) => change({ tribe })}
          >
            {t("種族", "Tribe")}
          </TermSelect>
          <NumberSelect
            from={1}
            to={9}
            value={card.level ?? 1}
            onChange={(level) => change({ level })}
          >
            {t("レベル", "Level")}
          </NumberSelect>
          <TermSelect of={gaits} value={card.move ?? "walk"} onChange={(move) => change({ move })}>
            {t("移動", "Moves by")}
          </TermSelect>
          <NumberSelect
            from={1}
            to={4}
            value={card.steps ?? 1}
            onChange={(steps) => change({ steps })}
          >
            {t("移動力", "Steps")}
          </NumberSelect>
          <OptionalSelect
            choices={namesWith(names, card.promotes_from)}
            value={card.promotes_from}
            onChange={(promotes_from) => change({ promotes_from })}
          >
            {t("出陣条件", "Promotes from")}
          </OptionalSelect>
        </div>
      )}
      <AbilityFields {...props} names={names} column="skill" />
      {!isKing && <AbilityFields {...props} names={names} column="special" />}
      <OptionalSelect
        choices={termChoices(labels)}
        value={card.label}
        onChange={(label) => change({ label })}
      >
        {t("出どころの表示", "Its label")}
      </OptionalSelect>
    </>
  );
}

function AbilityFields(
  props: FieldsProps<Tsumi, Tile> & { names: string[]; column: "skill" | "special" },
) {
  const { page, card, change, names, column } = props;
  const ability = card[column];
  const isSpecial = column === "special";
  const given = isSpecial ? "special" : card.kind === "king" ? "flip" : null;
  const title = isSpecial
    ? t("必殺技", "Special move")
    : given
      ? t("めくれたときの効果", "When it is flipped")
      : t("スキル", "Skill");
  const set = (next: Ability | null) =>
    change({
      [column]: next,
      ...(isSpecial && { special_cost: next && (card.special_cost ?? 1) }),
    });
  const fresh = (when: Ability["when"]) => ({
    when,
    optional: false,
    effects: [defaultEffect(isSpecial ? "attack" : "damage", when)],
  });
  // The fields as they were when the box was unticked, which ticking it brings back.
  const [setAside, keep] = useTabState<Partial<Tile> | null>(
    `unticked ${page.set} ${card.id} ${column}`,
    null,
  );
  function tick(on: boolean) {
    if (on) return setAside ? change(setAside) : set(fresh(given ?? "deploy"));
    keep({ [column]: ability, ...(isSpecial && { special_cost: card.special_cost }) });
    set(null);
  }
  const name = (key: `${typeof column}_name${"" | "_en"}`, label: string) => (
    <TextField
      name={key}
      label={label}
      value={card[key] ?? ""}
      onInput={(value) => change({ [key]: value })}
    />
  );
  return (
    <section class={`${column}-menus`}>
      <Checkbox on={!!ability} onChange={tick}>
        <strong>{title}</strong>
      </Checkbox>
      {ability && (
        <>
          {hasTerm(times, ability.when) && (
            <TermSelect
              of={times}
              value={ability.when}
              onChange={(when) => set(withTiming(ability, when))}
            >
              {t("いつ", "When")}
            </TermSelect>
          )}
          {isSpecial && (
            <NumberSelect
              from={0}
              to={8}
              value={card.special_cost ?? 0}
              onChange={(special_cost) => change({ special_cost })}
            >
              {t("コスト", "Cost")}
            </NumberSelect>
          )}
          {mayBeDeclined(ability.when) && (
            <Checkbox on={ability.optional} onChange={(optional) => set({ ...ability, optional })}>
              {t("使わなくてもよい", "It may be declined")}
            </Checkbox>
          )}
          <Effects
            when={ability.when}
            names={names}
            effects={ability.effects}
            onChange={(effects) => set({ ...ability, effects })}
          />
          <Collapsible title={t("能力の名前", "Name it")}>
            {name(`${column}_name`, t("能力の名前", "The ability's name"))}
            {name(`${column}_name_en`, t("英語で（なくてもよい）", "In English (optional)"))}
          </Collapsible>
          <EffectTextForm
            field={column}
            parse={(text) => parseAbility(apiOfSet(page.set), text, given)}
            example={
              given
                ? t("駒を1枚引く。", "Draw 1 tile.")
                : t("出陣したとき、駒を1枚引く。", "On deploy: draw 1 tile.")
            }
            onRead={set}
          />
        </>
      )}
    </section>
  );
}

const mayBeDeclined = (when: Ability["when"]) => !["always", "at-will", "special"].includes(when);

/** Changes when an ability applies, and adjusts the effects and fields that depend on that. */
function withTiming(ability: Ability, when: Ability["when"]): Ability {
  const effects = ability.effects.map((effect) => {
    if (effect.verb !== "change") return when === "always" ? defaultEffect("change", when) : effect;
    return { ...effect, until: when === "always" ? null : (effect.until ?? "this-turn") };
  });
  return { when, effects, optional: ability.optional && mayBeDeclined(when) };
}
