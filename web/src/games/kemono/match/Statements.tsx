import { useState } from "preact/hooks";
import { type Phrases, t, termIn, termsOf } from "../../../i18n/language";
import { refusalText } from "../../../i18n/refusals";
import { seatName } from "../../../room/names";
import { Portrait } from "../../../room/portraits/Portrait";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { tally } from "../../../ui/tally";
import { Picture, SkillPicture } from "../cards/Card";
import { CardChooser } from "../cards/CardChooser";
import { viewOf } from "../lookup";
import { placeName } from "../text/names";
import { statementText } from "../text/statements";
import { positions } from "../text/words";
import type { KemonoSession, Place } from "../types";
import { otherSeats, statementsFor } from "./offeredStatements";

const verbLabels = {
  role: { ja: "わたしの役職", en: "My role" },
  cards: { ja: "わたしの手札", en: "My cards" },
  saw: { ja: "見たもの", en: "What I saw" },
  ask: { ja: "役職をきく", en: "Ask a role" },
  suspect: { ja: "あやしい人", en: "I suspect" },
  trust: { ja: "信じる人", en: "I trust" },
  agree: { ja: "さんせい", en: "I agree" },
  doubt: { ja: "うたがう", en: "I doubt" },
  why: { ja: "なぜ？", en: "Ask why" },
  because: { ja: "だって…", en: "Because" },
  challenge: { ja: "おかしい！", en: "That can't be" },
  propose: { ja: "スキル", en: "Use a skill" },
} satisfies Phrases<string>;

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

export function StatementDialog(props: { session: KemonoSession; saw?: Place; onClose(): void }) {
  const { session, saw, onClose } = props;
  const [verb, setVerb] = useState(
    saw === undefined ? (session.expectedStatement?.split(" ")[0] ?? "role") : "saw",
  );
  const say = (statement: string) => {
    session.say(statement);
    onClose();
  };
  return (
    <Dialog
      kind="saying"
      title={t("みんなに話す（うそでもOK）", "Tell the table, true or not")}
      onClose={onClose}
    >
      <div class="verbs fine-print">
        {Object.keys(verbLabels).map((each) => (
          <Button key={each} kind="choice" pressed={each === verb} onClick={() => setVerb(each)}>
            {termIn(verbLabels, each)}
          </Button>
        ))}
      </div>
      <hr />
      {verb === "cards" || verb === "saw" ? (
        <CardStatement key={verb} session={session} verb={verb} saw={saw} onSay={say} />
      ) : (
        <Choices session={session} statements={statementsFor(session, verb)} onSay={say} />
      )}
      <hr />
      <div class="choices small">
        {["abstain", "retract"].map((statement) => (
          <Button key={statement} onClick={() => say(statement)}>
            {statementText(session, statement)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Choices(props: {
  session: KemonoSession;
  statements: string[];
  onSay(statement: string): void;
}) {
  const { session, statements, onSay } = props;
  if (statements.length === 0)
    return (
      <p class="small">{t("いま言えることはありません", "There is nothing to say here now")}</p>
    );
  const areLong = /^(because|challenge)/.test(statements[0] ?? "");
  return (
    <div class={areLong ? "column" : "choices"}>
      {statements.map((statement) => {
        const [verb, subject = ""] = statement.split(" ");
        return (
          <Button key={statement} kind="row" onClick={() => onSay(statement)}>
            {verb === "role" && <Picture name={`role-${subject}`} />}
            {verb === "propose" ? (
              <SkillPicture guide={session.guide} id={subject} />
            ) : (
              <Portrait room={session.room} member={session.room.lineup[Number(subject)]} />
            )}
            {statementText(session, statement)}
          </Button>
        );
      })}
    </div>
  );
}

function CardStatement(props: {
  session: KemonoSession;
  verb: string;
  saw?: Place;
  onSay(statement: string): void;
}) {
  const { session, verb, saw, onSay } = props;
  const [place, setPlace] = useState<Place | null>(saw ?? null);
  const [cards, setCards] = useState<string[]>([]);
  const words = [verb, ...(verb === "saw" ? [place] : []), ...cards].join(" ");
  const why =
    (verb === "saw" &&
      place === null &&
      t("見た場所を選んでください", "Choose where you saw it")) ||
    (cards.length === 0 && t("カードを1枚か2枚選んでください", "Choose one card or two"));
  return (
    <>
      {verb === "saw" && saw === undefined && (
        <div class="choices thirds">
          {[...otherSeats(session), ...termsOf(positions)].map((each) => (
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
