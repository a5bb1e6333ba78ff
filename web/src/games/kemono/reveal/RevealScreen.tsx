import type { ComponentChild } from "preact";
import { count } from "../../../i18n/format";
import { localize, t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { Chip } from "../cards/Card";
import { History } from "../match/History";
import { useScenes } from "../stage/useScenes";
import { VoteStage } from "../stage/VoteStage";
import { whyThisRole } from "../text/identity";
import { roleName } from "../text/names";
import { verdictText } from "../text/verdict";
import { fates } from "../text/words";
import type { KemonoSession, Reveal, Verdict } from "../types";
import { BotMinds } from "./BotMinds";
import { CardPaths } from "./CardPaths";

interface Props {
  session: KemonoSession;
  reveal: Reveal;
  verdict: Verdict;
}

export function RevealScreen(props: Props & { animated: boolean; footer: ComponentChild }) {
  const { session, verdict, animated, footer } = props;
  const [scene, skip] = useScenes(verdict, animated);
  const over = scene.name === "end";
  const headings = {
    count: t("せーの…", "Ready to point…"),
    point: t("この人だ！", "Point!"),
    spotlight: verdictText(session, { ...verdict, peace: false }),
    turn: t("手札をオープン！", "Hands on the table!"),
    scold: t("アライグマを捕まえた！", "You caught a raccoon!"),
    end: verdictText(session, verdict),
  };
  return (
    <main class="column reveal">
      <h1 aria-live="polite">{headings[scene.name]}</h1>
      <VoteStage {...props} scene={scene} />
      {over && <RevealedHands {...props} />}
      {over && session.mode === "play" && <BotMinds session={session} verdict={verdict} />}
      {over && session.mode !== "tv" && <CardPaths session={session} />}
      {over && session.mode !== "tv" && (
        <details>
          <summary>{t("起きたことのすべて", "All that happened")}</summary>
          <History session={session} />
        </details>
      )}
      <div class="dock column">
        {over ? (
          footer
        ) : (
          <Button onClick={skip}>{t("結果までとばす", "Skip to the result")}</Button>
        )}
      </div>
    </main>
  );
}

export function RevealedHands({ session, reveal, verdict }: Props) {
  return (
    <ul class="hands">
      {reveal.hands.map((hand, seat) => {
        const [ballot = null, identity, fate] = [
          verdict.ballots[seat],
          reveal.identities[seat],
          verdict.fates[seat],
        ];
        const won = verdict.winners.includes(seat);
        return (
          <li key={seat} class={classes("panel", won && "won")}>
            <span class="backs">
              {hand.map((card, at) => (
                <Chip key={at} guide={session.guide} id={card} />
              ))}
            </span>
            <p class="row wrap">
              <strong>{seatName(session, seat)}</strong>
              {identity && roleName(identity.role, identity.sign)}
              {verdict.captured.includes(seat) && (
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
              {ballot !== null &&
                identity?.role === "cow" &&
                t("（牛なので0票）", " (a cow's counts 0)")}
              {t("・得票 ", " · got ") + count(verdict.tally[seat] ?? 0, "票", "vote")}
            </p>
            {identity && <p class="small">{whyThisRole(session.guide, hand, identity)}</p>}
            {fate && (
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
