import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count } from "../../../i18n/format";
import { localize, t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { prefersReducedMotion } from "../../../ui/motion";
import { SourceLabel } from "../../../ui/SourceLabel";
import { playSound } from "../../../ui/sound";
import { Chip } from "../cards/Card";
import { History } from "../match/History";
import { restsOnRuling, whyThisRole } from "../text/identity";
import { roleName } from "../text/names";
import { verdictText } from "../text/verdict";
import { fates } from "../text/words";
import type { KemonoSession, Reveal, Verdict } from "../types";
import { BotMinds } from "./BotMinds";
import { CardPaths } from "./CardPaths";

const STEP_MS = 1300;

interface Props {
  session: KemonoSession;
  reveal: Reveal;
  verdict: Verdict;
}

/** Reveals the ballots, then each hand with the most voted last, and then the winners. */
export function RevealScreen(props: Props & { animated: boolean; footer: ComponentChild }) {
  const { session, verdict, animated, footer } = props;
  const votesFor = (seat: number) => verdict.ballots.filter((ballot) => ballot === seat).length;
  const order = [...verdict.roles.keys()].sort((a, b) => votesFor(a) - votesFor(b));
  const last = order.length + 1;
  const [progress, setProgress] = useState(animated && !prefersReducedMotion() ? 0 : last);
  const over = progress >= last;
  useEffect(() => {
    const turning = document.querySelectorAll(".reveal .hands > li")[order[progress - 1] ?? -1];
    if (over) scrollTo(0, 0);
    else turning?.scrollIntoView({ block: "center", behavior: "smooth" });
    if (over) return;
    playSound(progress === 0 ? "drum" : "card");
    const next = setTimeout(
      () => setProgress(progress + 1),
      progress === 0 ? 2 * STEP_MS : STEP_MS,
    );
    return () => clearTimeout(next);
  }, [progress]);

  return (
    <main class="column reveal">
      <h1 aria-live="polite">
        {over
          ? verdictText(session, verdict)
          : progress === 0
            ? t("せーの！", "Everyone points!")
            : t("手札をオープン！", "Hands on the table!")}
      </h1>
      <RevealedHands {...props} shown={order.slice(0, progress)} over={over} />
      {over && session.mode === "play" && <BotMinds session={session} verdict={verdict} />}
      {over && <CardPaths session={session} />}
      {over && (
        <details>
          <summary>{t("起きたことのすべて", "All that happened")}</summary>
          <History session={session} />
        </details>
      )}
      <div class="dock column">
        {over ? (
          footer
        ) : (
          <Button onClick={() => setProgress(last)}>
            {t("結果までとばす", "Skip to the result")}
          </Button>
        )}
      </div>
    </main>
  );
}

export function RevealedHands({
  session,
  reveal,
  verdict,
  shown,
  over,
}: Props & { shown: number[]; over: boolean }) {
  return (
    <ul class="hands">
      {reveal.hands.map((hand, seat) => {
        const [ballot = null, identity, fate] = [
          verdict.ballots[seat],
          reveal.identities[seat],
          verdict.fates[seat],
        ];
        const [isShown, won] = [shown.includes(seat), verdict.winners.includes(seat)];
        return (
          <li key={seat} class={classes("panel", over && won && "won")}>
            <span key={isShown} class={classes("backs", isShown && "turned")}>
              {hand.map((card, at) => (
                <Chip key={at} guide={session.guide} id={isShown ? card : null} />
              ))}
            </span>
            <p class="row wrap">
              <strong>{seatName(session, seat)}</strong>
              {isShown && identity && roleName(identity.role, identity.sign)}
              {over && verdict.captured.includes(seat) && (
                <span class="tag danger">
                  <Icon name="cage" /> {t("捕まった", "captured")}
                </span>
              )}
            </p>
            <p class="ballot">
              {ballot !== null && <Icon name="point" />}{" "}
              {ballot === null
                ? t("投票しなかった", "Abstained")
                : t(
                    `${seatName(session, ballot)}に投票`,
                    `Pointed at ${seatName(session, ballot)}`,
                  )}
              {isShown &&
                ballot !== null &&
                identity?.role === "cow" &&
                t("（牛なので0票）", " (a cow's counts 0)")}
              {over && t("・得票 ", " · got ") + count(verdict.tally[seat] ?? 0, "票", "vote")}
            </p>
            {isShown && identity && (
              <p class="small">
                {whyThisRole(session.guide, hand, identity)}{" "}
                {restsOnRuling(session.guide, hand, identity) && <SourceLabel of="ruling" />}
              </p>
            )}
            {over && fate && (
              <p class="fate">
                <b class={won ? "marker" : "tag"}>{won ? t("勝ち", "wins") : t("負け", "loses")}</b>{" "}
                {localize(fates[fate])}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
