import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Select, TextField } from "../../../ui/fields";
import { EditableList } from "../../../workshop/EditableList";
import { NumberSelect, TermSelect, termChoices } from "../../../workshop/selects";
import { nameOf } from "../text/names";
import { roles, signs, teams, topics } from "../text/words";
import type { CardSelection, Fact, RoleCard, Script } from "../types";
import { areas, defaultEffect, type Effect, people, pickings, verbOf, verbs } from "./vocabulary";

interface Context {
  naming: Script["naming"];
  box: RoleCard[];
}

export function Effects(
  props: Context & { effects: Effect[]; fewest?: number; onChange(effects: Effect[]): void },
) {
  const { naming, box } = props;
  return (
    <EditableList
      items={props.effects}
      fewest={props.fewest ?? 1}
      onChange={props.onChange}
      fresh={() => defaultEffect("see", naming)}
      each={(effect, onChange) => (
        <>
          <TermSelect
            of={verbs}
            value={verbOf(effect)}
            onChange={(verb) => onChange(defaultEffect(verb, naming))}
          >
            {t("効果", "Effect")}
          </TermSelect>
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
        <TermSelect of={areas} value={effect.to} onChange={set("to")}>
          {t("どこへ", "To")}
        </TermSelect>
      )}
      {"other" in effect && <h3>{t("交換する相手", "Swapped with")}</h3>}
      {"other" in effect && <CardMenus cards={effect.other} onChange={set("other")} />}
      {"places" in effect && <Places chosen={effect.places} onChange={set("places")} />}
      {"fact" in effect && (
        <FactMenus
          fact={effect.fact}
          box={context.box}
          isCondition={effect.verb === "if"}
          onChange={set("fact")}
        />
      )}
      {"who" in effect && (
        <TermSelect of={people} value={effect.who} onChange={set("who")}>
          {t("だれ", "Who")}
        </TermSelect>
      )}
      {"marker" in effect && (
        <TextField
          name="marker"
          label={t("マーカーの名前", "The marker's name")}
          value={effect.marker}
          onInput={set("marker")}
        />
      )}
      {"weight" in effect && (
        <NumberSelect from={0} to={9} value={effect.weight} onChange={set("weight")}>
          {t("票の数", "Counts as")}
        </NumberSelect>
      )}
      {effect.verb === "if" && (
        <>
          <h3>{t("そうなら", "If so")}</h3>
          <Effects {...context} effects={effect.then} onChange={set("then")} />
          <h3>{t("そうでなければ", "Otherwise")}</h3>
          <Effects {...context} effects={effect.otherwise} fewest={0} onChange={set("otherwise")} />
        </>
      )}
      {effect.verb === "either" && (
        <EditableList
          items={effect.options}
          fewest={2}
          adding={t("＋ 選べる効果", "+ Another option")}
          onChange={set("options")}
          fresh={() => [defaultEffect("see", context.naming)]}
          each={(option, change) => <Effects {...context} effects={option} onChange={change} />}
        />
      )}
      {effect.verb === "by-hand" && (
        <p class="small">
          {t(
            "使う人が、見る・取る・交換する・捨てる・マーカーを置くを1つずつ行い、すべて全員に伝わります。下の欄にカードの文を書いてください。ボットはこのスキルを使いません。",
            "Its user makes single moves (see, take, swap, discard, mark), and the table is told of each. Write the card's wording below. Bots do not take it.",
          )}
        </p>
      )}
    </>
  );
}

function CardMenus({
  cards,
  onChange,
}: {
  cards: CardSelection;
  onChange(cards: CardSelection): void;
}) {
  return (
    <>
      <TermSelect
        of={areas}
        value={cards.where}
        onChange={(where) => onChange({ ...cards, where })}
      >
        {t("どこから", "From")}
      </TermSelect>
      <TermSelect
        of={pickings}
        value={cards.picking}
        onChange={(picking) => onChange({ ...cards, picking })}
      >
        {t("どのカード", "Which")}
      </TermSelect>
      {cards.picking !== "all" && (
        <NumberSelect
          from={1}
          to={3}
          value={cards.count}
          onChange={(count) => onChange({ ...cards, count })}
        >
          {t("枚数", "How many")}
        </NumberSelect>
      )}
    </>
  );
}

function Places({ chosen, onChange }: { chosen: string[]; onChange(places: string[]): void }) {
  return (
    <div class="choices">
      {termChoices(areas).map(([place, shown]) => {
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

type Question = [Pick<Fact, "equals" | "other">, string];

function FactMenus({
  fact,
  box,
  isCondition,
  onChange,
}: {
  fact: Fact;
  box: RoleCard[];
  isCondition: boolean;
  onChange(fact: Fact): void;
}) {
  const valuesOf = (topic: Fact["topic"]): [string, string][] =>
    topic === "card"
      ? box.map((card) => [card.id, nameOf(card)])
      : termChoices<string>({ role: roles, team: teams, sign: signs }[topic]);
  const setTopic = (topic: Fact["topic"]) => {
    const needsValue = fact.equals !== null || (topic === "card" && !fact.other);
    onChange({ ...fact, topic, equals: needsValue ? (valuesOf(topic)[0]?.[0] ?? null) : null });
  };
  const open: Question = [{ equals: null, other: null }, t("何であるか", "what it is")];
  const questions: Question[] = [
    // A condition, and any question about a card, must have yes or no for its answer.
    ...(isCondition || fact.topic === "card" ? [] : [open]),
    ...valuesOf(fact.topic).map(
      ([equals, shown]): Question => [
        { equals, other: null },
        t(`${shown}かどうか`, `is it ${shown}`),
      ],
    ),
    ...termChoices(people).map(
      ([other, shown]): Question => [
        { equals: null, other },
        t(`${shown}と同じか`, `the same as ${shown}`),
      ],
    ),
  ];
  const asked = questions.find(
    ([each]) => each.equals === fact.equals && each.other === fact.other,
  );
  return (
    <>
      <TermSelect of={people} value={fact.who} onChange={(who) => onChange({ ...fact, who })}>
        {t("だれの", "Whose")}
      </TermSelect>
      <TermSelect of={topics} value={fact.topic} onChange={setTopic}>
        {t("何を", "What")}
      </TermSelect>
      <Select
        value={asked?.[0]}
        choices={questions}
        onChange={(question) => onChange({ ...fact, ...question })}
      >
        {t("調べること", "Question")}
      </Select>
    </>
  );
}
