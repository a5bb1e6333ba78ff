import { Tick } from "../../shell/fields";
import { say } from "../../shell/language";
import { Button, Fold } from "../../shell/parts";
import type { Ability, Effect, Whom } from "../../wire";
import { Chain, Count, entries, Menu, numbers, Perhaps } from "../../workshop/parts";
import { faces, tribes } from "../words";
import { freshEffect, groups, known, landings, lines, stats, untils, verbs } from "./vocabulary";

interface Context {
  when: Ability["when"];
  /** Of the set's yokai. */
  names: string[];
}

export function Effects(
  props: Context & { effects: Effect[]; fewest?: number; onChange(effects: Effect[]): void },
) {
  const { when, names } = props;
  return (
    <Chain
      items={props.effects}
      fewest={props.fewest ?? 1}
      onChange={props.onChange}
      fresh={() => freshEffect(when === "always" ? "change" : "damage", when)}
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
    <Count from={from} to={9} value={effect[key]} onChange={(value) => change({ [key]: value })}>
      {label}
    </Count>
  );
  const amounts: Partial<Record<Effect["verb"], string>> = {
    damage: say("ダメージ", "Damage"),
    heal: "HP",
    push: say("マスの数", "Squares"),
    pull: say("マスの数", "Squares"),
    revive: say("枚数", "Tiles"),
    draw: say("枚数", "Tiles"),
    restore: say("枚数", "Tiles"),
  };
  return (
    <>
      <Menu
        of={verbs}
        value={verb}
        onChange={(next) => onChange(freshEffect(next, context.when, whom))}
      >
        {say("効果", "Effect")}
      </Menu>
      {partner && (
        <Menu
          of={known}
          value={partner as keyof typeof known}
          onChange={(partner) => change({ partner })}
        >
          {say("どれと", "Who")}
        </Menu>
      )}
      {whom && (
        <WhomMenus whom={whom} names={context.names} onChange={(whom) => change({ whom })} />
      )}
      {amounts[verb] && count("amount", 1, amounts[verb])}
      {verb === "attack" && count("range", 1, say("射程", "Range"))}
      {verb === "attack" && count("bonus", -9, say("攻撃力", "Bonus"))}
      {verb === "attack" && count("amount", 0, say("追加ダメージ", "Extra damage"))}
      {landing && (
        <Menu of={landings} value={landing} onChange={(landing) => change({ landing })}>
          {say("どこに", "Where")}
        </Menu>
      )}
      {landing === "near" && count("range", 1, say("何マス以内", "How near"))}
      {stat && (
        <Menu of={stats} value={stat} onChange={(stat) => change({ stat })}>
          {say("何を", "What")}
        </Menu>
      )}
      {stat && !/^(no|reroll)-/.test(stat) && count("amount", -9, say("いくつ", "By"))}
      {until && (
        <Menu of={untils} value={until} onChange={(until) => change({ until })}>
          {say("いつまで", "How long")}
        </Menu>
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
      <h3>{say("この目が出たら", "On these faces")}</h3>
      <div class="choices thirds">
        {entries(faces).map(([face, shown]) => {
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
      <h3>{say("ほかの目なら", "Otherwise")}</h3>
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
    <Perhaps among={numbers(1, 9)} value={whom[key]} onChange={(value) => change({ [key]: value })}>
      {label}
    </Perhaps>
  );
  const tick = (key: "other" | "or_king" | "damaged", label: string) => (
    <Tick on={whom[key]} onChange={(on) => change({ [key]: on })}>
      {label}
    </Tick>
  );
  return (
    <>
      <Menu<string>
        of={{ ...known, ...groups }}
        value={isKnown ? whom.who : `${whom.who} ${whom.among}`}
        onChange={choose}
      >
        {say("対象", "Whom")}
      </Menu>
      <Fold title={say("対象をしぼる", "Narrow it down")}>
        <div>
          {number("within", say("このマス以内", "Within squares"))}
          <Perhaps among={entries(lines)} value={whom.line} onChange={(line) => change({ line })}>
            {say("列", "In line")}
          </Perhaps>
          <Perhaps
            among={entries(tribes)}
            value={whom.tribe}
            onChange={(tribe) => change({ tribe })}
          >
            {say("この種族だけ", "Of the tribe")}
          </Perhaps>
          <Perhaps
            among={namesWith(names, whom.name)}
            value={whom.name}
            onChange={(name) => change({ name })}
          >
            {say("この名前だけ", "Named")}
          </Perhaps>
          {number("lowest_level", say("このレベル以上", "Lowest level"))}
          {number("highest_level", say("このレベル以下", "Highest level"))}
          {tick("damaged", say("HPが減っている", "Already damaged"))}
          {!isKnown && tick("other", say("この妖怪はのぞく", "Not this yokai"))}
          {tick("or_king", say("王将もふくむ", "A king too"))}
        </div>
      </Fold>
    </>
  );
}

/** A name that has left the set stays in its menu until it is changed. */
export const namesWith = (names: string[], chosen: string | null) =>
  [...new Set([...names, ...(chosen ? [chosen] : [])])].map((name): [string, string] => [
    name,
    name,
  ]);
