import { hasTerm, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Collapsible } from "../../../ui/Collapsible";
import { Checkbox } from "../../../ui/fields";
import { EditableList } from "../../../workshop/EditableList";
import {
  NumberSelect,
  numberChoices,
  OptionalSelect,
  TermSelect,
  termChoices,
} from "../../../workshop/selects";
import { hasAmount } from "../text/tiles";
import { faces, tribes } from "../text/words";
import type { Ability, Effect, Whom } from "../types";
import {
  defaultEffect,
  groups,
  known,
  landings,
  lines,
  statLabels,
  untils,
  verbs,
} from "./vocabulary";

interface Context {
  when: Ability["when"];
  /** The names of the set's yokai. */
  names: string[];
}

export function Effects(
  props: Context & { effects: Effect[]; fewest?: number; onChange(effects: Effect[]): void },
) {
  const { when, names } = props;
  return (
    <EditableList
      items={props.effects}
      fewest={props.fewest ?? 1}
      onChange={props.onChange}
      fresh={() => defaultEffect(when === "always" ? "change" : "damage", when)}
      each={(effect, onChange) => <EffectMenus {...{ when, names, effect, onChange }} />}
    />
  );
}

interface Props extends Context {
  effect: Effect;
  onChange(effect: Effect): void;
}

function EffectMenus({ effect, onChange, ...context }: Props) {
  const change = (changes: Partial<Effect>) => onChange({ ...effect, ...changes });
  const { verb, whom, partner, landing, stat, until } = effect;
  const count = (key: "amount" | "bonus" | "range", from: number, label: string) => (
    <NumberSelect
      from={from}
      to={9}
      value={effect[key]}
      onChange={(value) => change({ [key]: value })}
    >
      {label}
    </NumberSelect>
  );
  const amounts: Partial<Record<Effect["verb"], string>> = {
    damage: t("ダメージ", "Damage"),
    heal: "HP",
    push: t("マスの数", "Squares"),
    pull: t("マスの数", "Squares"),
    revive: t("枚数", "Tiles"),
    draw: t("枚数", "Tiles"),
    restore: t("枚数", "Tiles"),
  };
  return (
    <>
      <TermSelect
        of={verbs}
        value={verb}
        onChange={(next) => onChange(defaultEffect(next, context.when, whom))}
      >
        {t("効果", "Effect")}
      </TermSelect>
      {partner && hasTerm(known, partner) && (
        <TermSelect of={known} value={partner} onChange={(partner) => change({ partner })}>
          {t("どれと", "Who")}
        </TermSelect>
      )}
      {whom && (
        <WhomMenus whom={whom} names={context.names} onChange={(whom) => change({ whom })} />
      )}
      {amounts[verb] && count("amount", 1, amounts[verb])}
      {verb === "attack" && count("range", 1, t("射程", "Range"))}
      {verb === "attack" && count("bonus", -9, t("攻撃力", "Bonus"))}
      {verb === "attack" && count("amount", 0, t("追加ダメージ", "Extra damage"))}
      {landing && (
        <TermSelect of={landings} value={landing} onChange={(landing) => change({ landing })}>
          {t("どこに", "Where")}
        </TermSelect>
      )}
      {landing === "near" && count("range", 1, t("何マス以内", "How near"))}
      {stat && (
        <TermSelect of={statLabels} value={stat} onChange={(stat) => change({ stat })}>
          {t("何を", "What")}
        </TermSelect>
      )}
      {stat && hasAmount(stat) && count("amount", -9, t("いくつ", "By"))}
      {until && (
        <TermSelect of={untils} value={until} onChange={(until) => change({ until })}>
          {t("いつまで", "How long")}
        </TermSelect>
      )}
      {verb === "roll" && <RollMenus {...context} effect={effect} onChange={onChange} />}
    </>
  );
}

function RollMenus({ effect, onChange, ...context }: Props) {
  const branch = (key: "then" | "otherwise") => (effects: Effect[]) =>
    onChange({ ...effect, [key]: effects });
  return (
    <>
      <h3>{t("この目が出たら", "On these faces")}</h3>
      <div class="choices thirds">
        {termChoices(faces).map(([face, shown]) => {
          const isOn = effect.faces.includes(face);
          const others = effect.faces.filter((each) => each !== face);
          return (
            <Button
              key={face}
              kind="choice"
              pressed={isOn}
              onClick={() =>
                onChange({ ...effect, faces: isOn && others[0] ? others : [...others, face] })
              }
            >
              {shown}
            </Button>
          );
        })}
      </div>
      <Effects {...context} effects={effect.then} onChange={branch("then")} />
      <h3>{t("ほかの目なら", "Otherwise")}</h3>
      <Effects {...context} effects={effect.otherwise} fewest={0} onChange={branch("otherwise")} />
    </>
  );
}

function WhomMenus({
  whom,
  names,
  onChange,
}: {
  whom: Whom;
  names: string[];
  onChange(whom: Whom): void;
}) {
  const change = (changes: Partial<Whom>) => onChange({ ...whom, ...changes });
  const isKnown = whom.who in known;
  const choose = (key: string) => {
    const [who, among = "yokai"] = key.split(" ") as [Whom["who"], Whom["among"]?];
    change({ who, among });
  };
  const number = (key: "within" | "lowest_level" | "highest_level", label: string) => (
    <OptionalSelect
      choices={numberChoices(1, 9)}
      value={whom[key]}
      onChange={(value) => change({ [key]: value })}
    >
      {label}
    </OptionalSelect>
  );
  const tick = (key: "other" | "or_king" | "damaged", label: string) => (
    <Checkbox on={whom[key]} onChange={(on) => change({ [key]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <>
      <TermSelect<string>
        of={{ ...known, ...groups }}
        value={isKnown ? whom.who : `${whom.who} ${whom.among}`}
        onChange={choose}
      >
        {t("対象", "Whom")}
      </TermSelect>
      <Collapsible title={t("対象をしぼる", "Narrow it down")}>
        <div>
          {number("within", t("このマス以内", "Within squares"))}
          <OptionalSelect
            choices={termChoices(lines)}
            value={whom.line}
            onChange={(line) => change({ line })}
          >
            {t("列", "In line")}
          </OptionalSelect>
          <OptionalSelect
            choices={termChoices(tribes)}
            value={whom.tribe}
            onChange={(tribe) => change({ tribe })}
          >
            {t("この種族だけ", "Of the tribe")}
          </OptionalSelect>
          <OptionalSelect
            choices={namesWith(names, whom.name)}
            value={whom.name}
            onChange={(name) => change({ name })}
          >
            {t("この名前だけ", "Named")}
          </OptionalSelect>
          {number("lowest_level", t("このレベル以上", "Lowest level"))}
          {number("highest_level", t("このレベル以下", "Highest level"))}
          {tick("damaged", t("HPが減っている", "Already damaged"))}
          {!isKnown && tick("other", t("この妖怪はのぞく", "Not this yokai"))}
          {tick("or_king", t("王将もふくむ", "A king too"))}
        </div>
      </Collapsible>
    </>
  );
}

/** The names to choose from. The chosen one stays even if the set no longer has it. */
export const namesWith = (names: string[], chosen: string | null) =>
  [...new Set([...names, ...(chosen ? [chosen] : [])])].map((name): [string, string] => [
    name,
    name,
  ]);
