import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { localize, t, termIn } from "../../../i18n/language";
import { legalAfter, whyNotNow } from "../../../room/match/legalSteps";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { playSound } from "../../../ui/sound";
import { Card } from "../cards/Card";
import { viewOf } from "../lookup";
import { historySections } from "../text/history";
import { moveOnLabel } from "../text/steps";
import { positions, prompts } from "../text/words";
import type { Ask, KemonoSession } from "../types";
import { ByHand } from "./ByHand";

/** The buttons for the steps that take effect once everyone has agreed. */
export function AgreeButtons({ session }: { session: KemonoSession }) {
  const { players, seat, ask, phase, skills_used_up } = viewOf(session);
  if (phase === "vote") return null;
  const can = (step: string) => session.room.legal.includes(step);
  return (
    <div class="row even agreeing">
      {can("ready") && (
        <StepButton session={session} step="ready" kind="primary">
          {t("準備OK", "Ready")}
        </StepButton>
      )}
      {can("pass") && (
        <StepButton session={session} step="pass">
          {t("パス", "Pass")}
          <small>{t("ほかの人が2枚めを使える", "let others take a second")}</small>
        </StepButton>
      )}
      {can("move on") && (
        <StepButton session={session} step="move on" kind={skills_used_up ? "primary" : ""}>
          {moveOnLabel(session)}
          <small>{t("全員が賛成したら", "if all agree")}</small>
        </StepButton>
      )}
      {seat !== null && players[seat]?.agreed && !ask && (
        <p class="small">{t("ほかの人を待っています…", "Waiting for the others…")}</p>
      )}
    </div>
  );
}

export function PickPrompt({ session, ask }: { session: KemonoSession; ask: Ask }) {
  // When another's skill asks for a pick, the phone may be lying in view, so hide the cards.
  const [shown, show] = useState(
    historySections(session, "in public").pop()?.user === session.room.seat,
  );
  useEffect(() => {
    if (!shown) playSound("attention");
  }, []);
  if (ask.purpose === "by-hand")
    return <ByHand session={session} prompt={localize(prompts[ask.purpose])} />;
  if (!shown && legalAfter(session, "pick").length > 0) {
    return (
      <section class="column asking">
        <h2 data-spoken>{localize(prompts[ask.purpose])}</h2>
        <Button kind="primary passing uncover" icon="eye" onClick={() => show(true)}>
          {t("カードを見て選ぶ", "Show me the cards")}
        </Button>
      </section>
    );
  }
  return (
    <section class="column asking">
      <h2 data-spoken>{localize(prompts[ask.purpose])}</h2>
      <div class="row wrap picks">
        {legalAfter(session, "pick").map(([card = ""]) => (
          <StepButton key={card} session={session} step={`pick ${card}`} kind="quiet">
            <Card guide={session.guide} id={card} />
          </StepButton>
        ))}
        {legalAfter(session, "touch").map(([position = ""]) => (
          <StepButton key={position} session={session} step={`touch ${position}`} kind="quiet">
            <Card guide={session.guide} id={null} />
            {termIn(positions, position)}
          </StepButton>
        ))}
        {legalAfter(session, "choose").map(([number]) => {
          const option = ask.options[Number(number) - 1];
          return (
            <StepButton key={number} session={session} step={`choose ${number}`}>
              {option && localize(option)}
            </StepButton>
          );
        })}
      </div>
    </section>
  );
}

export function Ballot({ session }: { session: KemonoSession }) {
  const { ballot } = viewOf(session);
  return (
    <section class="column asking">
      <h2>
        {ballot
          ? t("全員が投票するまでは変えられます", "You may change it until all are in")
          : t("だれを捕まえますか？", "Whom do you point at?")}
      </h2>
      <div class="choices">
        {legalAfter(session, "vote").map(([seat]) => (
          <StepButton
            key={seat}
            session={session}
            step={`vote ${seat}`}
            kind="choice"
            chosen={ballot}
          >
            {seatName(session, Number(seat))}
          </StepButton>
        ))}
        <StepButton session={session} step="abstain" kind="choice" chosen={ballot}>
          {t("投票しない", "Abstain")}
        </StepButton>
      </div>
    </section>
  );
}

function StepButton(props: {
  session: KemonoSession;
  step: string;
  kind?: string;
  chosen?: string | null;
  children: ComponentChildren;
}) {
  const { session, step, kind, chosen } = props;
  const pressed = chosen === undefined ? undefined : chosen === step;
  return (
    <Button
      kind={kind}
      step={step}
      whyDisabled={!session.room.legal.includes(step) && whyNotNow(session)}
      pressed={pressed}
      onClick={() => session.act(step)}
    >
      {props.children}
    </Button>
  );
}
