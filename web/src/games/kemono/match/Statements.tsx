import { useState } from "preact/hooks";
import { type Phrases, t, termIn, termsOf } from "../../../i18n/language";
import { refusalText } from "../../../i18n/refusals";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { tally } from "../../../ui/tally";
import { Picture } from "../cards/Card";
import { CardChooser } from "../cards/CardChooser";
import { viewOf } from "../lookup";
import { placeName } from "../text/names";
import { statementText } from "../text/statements";
import { positions, roles } from "../text/words";
import type { KemonoSession, Place } from "../types";

const verbLabels: Phrases<string> = {
  role: { ja: "わたしの役職", en: "My role" },
  cards: { ja: "わたしの手札", en: "My cards" },
  saw: { ja: "見たもの", en: "What I saw" },
  suspect: { ja: "あやしい人", en: "I suspect" },
  trust: { ja: "信じる人", en: "I trust" },
  ask: { ja: "役職をきく", en: "Ask a role" },
};

export function Statements({ session }: { session: KemonoSession }) {
  const [open, setOpen] = useState(false);
  const { silent } = session.room;
  return (
    <>
      <Button
        kind={classes("stacked", session.expectedStatement && "wanted")}
        icon="point"
        whyDisabled={silent && refusalText("silence")}
        onClick={() => setOpen(true)}
      >
        {t("話す", "Say")}
      </Button>
      {open && !silent && <StatementDialog session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

function StatementDialog({ session, onClose }: { session: KemonoSession; onClose(): void }) {
  const { players, seat } = viewOf(session);
  const [verb, setVerb] = useState(session.expectedStatement?.split(" ")[0] ?? "role");
  const say = (statement: string) => {
    session.say(statement);
    onClose();
  };
  const others = [...players.keys()].filter((other) => other !== seat);
  return (
    <Dialog
      title={t("みんなに話す（うそでもOK）", "Tell the table, true or not")}
      onClose={onClose}
    >
      <div class="choices thirds">
        {Object.keys(verbLabels).map((each) => (
          <Button key={each} kind="choice" pressed={each === verb} onClick={() => setVerb(each)}>
            {termIn(verbLabels, each)}
          </Button>
        ))}
      </div>
      <hr />
      {verb === "cards" || verb === "saw" ? (
        <CardStatement key={verb} session={session} verb={verb} others={others} onSay={say} />
      ) : (
        <div class="choices">
          {(verb === "role" ? Object.keys(roles) : others).map((subject) => (
            <Button key={subject} kind="row" onClick={() => say(`${verb} ${subject}`)}>
              {verb === "role" && <Picture name={`role-${subject}`} />}
              {statementText(session, `${verb} ${subject}`)}
            </Button>
          ))}
        </div>
      )}
      <hr />
      <Button onClick={() => say("abstain")}>{statementText(session, "abstain")}</Button>
    </Dialog>
  );
}

function CardStatement(props: {
  session: KemonoSession;
  verb: string;
  others: number[];
  onSay(statement: string): void;
}) {
  const { session, verb, others, onSay } = props;
  const [place, setPlace] = useState<Place | null>(null);
  const [cards, setCards] = useState<string[]>([]);
  const words = [verb, ...(verb === "saw" ? [place] : []), ...cards].join(" ");
  const why =
    (verb === "saw" &&
      place === null &&
      t("見た場所を選んでください", "Choose where you saw it")) ||
    (cards.length === 0 && t("カードを1枚か2枚選んでください", "Choose one card or two"));
  return (
    <>
      {verb === "saw" && (
        <div class="choices thirds">
          {[...others, ...termsOf(positions)].map((each) => (
            <Button
              key={each}
              kind="choice"
              pressed={each === place}
              onClick={() => setPlace(each)}
            >
              {typeof each === "number" ? seatName(session, each) : placeName(session, each)}
            </Button>
          ))}
        </div>
      )}
      <CardChooser
        guide={session.guide}
        choices={tally(viewOf(session).deck)}
        chosen={cards}
        onChange={setCards}
      />
      <Button kind="primary" whyDisabled={why} onClick={() => onSay(words)}>
        {why || statementText(session, words)}
      </Button>
    </>
  );
}
