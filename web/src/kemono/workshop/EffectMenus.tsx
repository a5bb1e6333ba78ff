import { Choice, Field } from "../../shell/fields";
import { say } from "../../shell/language";
import { Button } from "../../shell/parts";
import type { Cards, Fact, RoleCard, Script } from "../../wire";
import { Chain, Count, entries, Menu } from "../../workshop/parts";
import { topics } from "../story";
import { nameOf, roles, signs, teams } from "../words";
import { type Effect, freshEffect, people, pickings, places, verbOf, verbs } from "./vocabulary";

interface Context {
  naming: Script["naming"];
  box: RoleCard[];
}

export function Effects(
  props: Context & { effects: Effect[]; fewest?: number; onChange(effects: Effect[]): void },
) {
  const { naming, box } = props;
  return (
    <Chain
      items={props.effects}
      fewest={props.fewest ?? 1}
      onChange={props.onChange}
      fresh={() => freshEffect("see", naming)}
      each={(effect, onChange) => (
        <>
          <Menu
            of={verbs}
            value={verbOf(effect)}
            onChange={(verb) => onChange(freshEffect(verb, naming))}
          >
            {say("効果", "Effect")}
          </Menu>
          <Details {...{ naming, box, effect, onChange }} />
        </>
      )}
    />
  );
}

function Details({
  effect,
  onChange,
  ...context
}: Context & { effect: Effect; onChange(effect: Effect): void }) {
  const set = (key: string) => (value: unknown) => onChange({ ...effect, [key]: value });
  return (
    <>
      {"cards" in effect && <CardMenus cards={effect.cards} onChange={set("cards")} />}
      {"to" in effect && verbOf(effect) === "give" && (
        <Menu of={places} value={effect.to} onChange={set("to")}>
          {say("どこへ", "To")}
        </Menu>
      )}
      {"other" in effect && <h3>{say("交換する相手", "Swapped with")}</h3>}
      {"other" in effect && <CardMenus cards={effect.other} onChange={set("other")} />}
      {"places" in effect && <Places chosen={effect.places} onChange={set("places")} />}
      {"fact" in effect && (
        <FactMenus fact={effect.fact} box={context.box} onChange={set("fact")} />
      )}
      {"who" in effect && (
        <Menu of={people} value={effect.who} onChange={set("who")}>
          {say("だれ", "Who")}
        </Menu>
      )}
      {"marker" in effect && (
        <Field
          name="marker"
          label={say("マーカーの名前", "The marker's name")}
          value={effect.marker}
          onInput={set("marker")}
        />
      )}
      {"weight" in effect && (
        <Count from={0} to={9} value={effect.weight} onChange={set("weight")}>
          {say("票の数", "Counts as")}
        </Count>
      )}
      {effect.verb === "if" && (
        <>
          <h3>{say("そうなら", "If so")}</h3>
          <Effects {...context} effects={effect.then} onChange={set("then")} />
          <h3>{say("そうでなければ", "Otherwise")}</h3>
          <Effects {...context} effects={effect.otherwise} fewest={0} onChange={set("otherwise")} />
        </>
      )}
      {effect.verb === "either" && (
        <Chain
          items={effect.options}
          fewest={2}
          adding={say("＋ 選べる効果", "+ Another option")}
          onChange={set("options")}
          fresh={() => [freshEffect("see", context.naming)]}
          each={(option, change) => <Effects {...context} effects={option} onChange={change} />}
        />
      )}
      {effect.verb === "by-hand" && (
        <p class="small">
          {say(
            "使う人が、見る・取る・交換する・捨てる・マーカーを置くを1つずつ行い、すべて全員に伝わります。下の欄にカードの文を書いてください。ボットはこのスキルを使いません。",
            "Its user makes single moves (see, take, swap, discard, mark), and the table is told of each. Write the card's wording below. Bots do not take it.",
          )}
        </p>
      )}
    </>
  );
}

function CardMenus({ cards, onChange }: { cards: Cards; onChange(cards: Cards): void }) {
  return (
    <>
      <Menu of={places} value={cards.where} onChange={(where) => onChange({ ...cards, where })}>
        {say("どこから", "From")}
      </Menu>
      <Menu
        of={pickings}
        value={cards.picking}
        onChange={(picking) => onChange({ ...cards, picking })}
      >
        {say("どのカード", "Which")}
      </Menu>
      {cards.picking !== "all" && (
        <Count
          from={1}
          to={3}
          value={cards.count}
          onChange={(count) => onChange({ ...cards, count })}
        >
          {say("枚数", "How many")}
        </Count>
      )}
    </>
  );
}

function Places({ chosen, onChange }: { chosen: string[]; onChange(places: string[]): void }) {
  return (
    <div class="choices">
      {entries(places).map(([place, shown]) => {
        const [isOn, others] = [chosen.includes(place), chosen.filter((each) => each !== place)];
        return (
          <Button
            key={place}
            kind="choice"
            pressed={isOn}
            onClick={() => onChange(isOn && others[0] ? others : [...others, place])}
          >
            {shown}
          </Button>
        );
      })}
    </div>
  );
}

function FactMenus({
  fact,
  box,
  onChange,
}: {
  fact: Fact;
  box: RoleCard[];
  onChange(fact: Fact): void;
}) {
  const valuesOf = (topic: Fact["topic"]): [string, string][] =>
    topic === "card"
      ? box.map((card) => [card.id, nameOf(card)])
      : entries<string>({ role: roles, team: teams, sign: signs }[topic]);
  const retopic = (topic: Fact["topic"]) => {
    const needsValue = fact.equals !== null || (topic === "card" && !fact.other);
    onChange({ ...fact, topic, equals: needsValue ? (valuesOf(topic)[0]?.[0] ?? null) : null });
  };
  const questions: [Pick<Fact, "equals" | "other">, string][] = [
    [{ equals: null, other: null }, say("何であるか", "what it is")],
    ...valuesOf(fact.topic).map(([equals, shown]): (typeof questions)[number] => [
      { equals, other: null },
      say(`${shown}かどうか`, `is it ${shown}`),
    ]),
    ...entries(people).map(([other, shown]): (typeof questions)[number] => [
      { equals: null, other },
      say(`${shown}と同じか`, `the same as ${shown}`),
    ]),
  ];
  const asked = questions.find(
    ([each]) => each.equals === fact.equals && each.other === fact.other,
  );
  return (
    <>
      <Menu of={people} value={fact.who} onChange={(who) => onChange({ ...fact, who })}>
        {say("だれの", "Whose")}
      </Menu>
      <Menu of={topics} value={fact.topic} onChange={retopic}>
        {say("何を", "What")}
      </Menu>
      <Choice
        value={asked?.[0]}
        among={questions}
        onChange={(question) => onChange({ ...fact, ...question })}
      >
        {say("調べること", "Question")}
      </Choice>
    </>
  );
}
