import { useState } from "preact/hooks";
import { type Phrases, pairOf, say, wordIn } from "../shell/language";
import { Button, classes, Sheet } from "../shell/parts";
import { reason } from "../shell/refusals";
import { seatName, type Table, tally } from "../shell/table";
import { Chip, Picture } from "./Card";
import { cardName, type Place, placeName, positions, roleCard, roles, viewOf } from "./words";

export function statementText(table: Table, statement: string): string {
  const [verb, subject = "", ...rest] = statement.split(" ");
  const name = seatName(table, Number(subject));
  const cards = (ids: string[]) => pairOf(ids.map((id) => cardName(table, id)));
  switch (verb) {
    case "role":
      return say(
        `わたしは${wordIn(roles, subject)}です`,
        `I am a ${wordIn(roles, subject).toLowerCase()}`,
      );
    case "cards":
      return say(`手札は${cards([subject, ...rest])}です`, `I hold ${cards([subject, ...rest])}`);
    case "saw": {
      // Everyone hears the same words, so no hand is "yours".
      const heard = { ...table, room: { ...table.room, seat: null } };
      const place = placeName(heard, (name ? Number(subject) : subject) as Place);
      return say(`${place}で${cards(rest)}を見ました`, `I saw ${cards(rest)} in ${place}`);
    }
    case "suspect":
      return say(`${name}があやしい`, `I suspect ${name}`);
    case "trust":
      return say(`${name}を信じます`, `I trust ${name}`);
    case "ask":
      return say(`${name}、あなたの役職は？`, `${name}, what are you?`);
    default:
      return say("みんなで投票を放棄しよう", "Let us all abstain");
  }
}

const topics: Phrases<string> = {
  role: ["わたしの役職", "My role"],
  cards: ["わたしの手札", "My cards"],
  saw: ["見たもの", "What I saw"],
  suspect: ["あやしい人", "I suspect"],
  trust: ["信じる人", "I trust"],
  ask: ["役職をきく", "Ask a role"],
};

export function Statements({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const { silent } = table.room;
  return (
    <>
      <Button
        kind={classes("stacked", table.expected && "wanted")}
        icon="point"
        why={silent && reason("silence")}
        onClick={() => setOpen(true)}
      >
        {say("話す", "Say")}
      </Button>
      {open && !silent && <Saying table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

function Saying({ table, onClose }: { table: Table; onClose(): void }) {
  const { players, seat } = viewOf(table);
  const [topic, setTopic] = useState(table.expected?.split(" ")[0] ?? "role");
  const state = (statement: string) => {
    table.state(statement);
    onClose();
  };
  const others = [...players.keys()].filter((other) => other !== seat);
  return (
    <Sheet
      title={say("みんなに話す（うそでもOK）", "Tell the table, true or not")}
      onClose={onClose}
    >
      <div class="choices thirds">
        {Object.keys(topics).map((each) => (
          <Button key={each} kind="choice" pressed={each === topic} onClick={() => setTopic(each)}>
            {wordIn(topics, each)}
          </Button>
        ))}
      </div>
      <hr />
      {topic === "cards" || topic === "saw" ? (
        <AboutCards key={topic} table={table} topic={topic} others={others} onState={state} />
      ) : (
        <div class="choices">
          {(topic === "role" ? Object.keys(roles) : others).map((subject) => (
            <Button key={subject} kind="row" onClick={() => state(`${topic} ${subject}`)}>
              {topic === "role" && <Picture name={`role-${subject}`} />}
              {statementText(table, `${topic} ${subject}`)}
            </Button>
          ))}
        </div>
      )}
      <hr />
      <Button onClick={() => state("abstain")}>{statementText(table, "abstain")}</Button>
    </Sheet>
  );
}

function AboutCards(props: {
  table: Table;
  topic: string;
  others: number[];
  onState(statement: string): void;
}) {
  const { table, topic, others, onState } = props;
  const [place, setPlace] = useState<Place | null>(null);
  const [cards, setCards] = useState<string[]>([]);
  const words = [topic, ...(topic === "saw" ? [place] : []), ...cards].join(" ");
  const why =
    (topic === "saw" &&
      place === null &&
      say("見た場所を選んでください", "Choose where you saw it")) ||
    (cards.length === 0 && say("カードを1枚か2枚選んでください", "Choose one card or two"));
  return (
    <>
      {topic === "saw" && (
        <div class="choices thirds">
          {([...others, ...Object.keys(positions)] as Place[]).map((each) => (
            <Button
              key={each}
              kind="choice"
              pressed={each === place}
              onClick={() => setPlace(each)}
            >
              {typeof each === "number" ? seatName(table, each) : placeName(table, each)}
            </Button>
          ))}
        </div>
      )}
      <CardChooser
        table={table}
        among={tally(viewOf(table).deck)}
        chosen={cards}
        onChange={setCards}
      />
      <Button kind="primary" why={why} onClick={() => onState(words)}>
        {why || statementText(table, words)}
      </Button>
    </>
  );
}

/** One card or two. A tap adds a copy while one can be added, and otherwise takes the card out. */
export function CardChooser(props: {
  table: Table;
  among: [card: string, copies: number][];
  chosen: string[];
  onChange(chosen: string[]): void;
}) {
  const { table, among, chosen, onChange } = props;
  return (
    <div class="card-choices">
      {among.map(([card, copies]) => {
        const held = chosen.filter((each) => each === card).length;
        const adds = held === 0 || (held < copies && chosen.length < 2);
        return (
          <Button
            key={card}
            kind="choice"
            pressed={held > 0}
            why={
              copies === 0 &&
              say("このカードは、箱にもうありません", "Every copy in the box is in another hand")
            }
            onClick={() =>
              onChange(adds ? [...chosen, card].slice(-2) : chosen.filter((each) => each !== card))
            }
          >
            <Chip table={table} id={card} />
            <small class="fine-print" aria-hidden="true">
              {wordIn(roles, roleCard(table, card)?.role ?? "")}
            </small>
            {held > 0 && <span class="badge">{held}</span>}
          </Button>
        );
      })}
    </div>
  );
}
