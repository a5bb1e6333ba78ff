import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { Countdown } from "../../../room/match/Countdown";
import { seatName } from "../../../room/names";
import { Portrait } from "../../../room/portraits/Portrait";
import { talkLines } from "../../../room/talk";
import { playSound } from "../../../ui/sound";
import { viewOf } from "../lookup";
import { Story } from "../stage/Story";
import { historySections } from "../text/history";
import { skillName } from "../text/names";
import { statementText } from "../text/statements";
import { phases, terms } from "../text/words";
import type { KemonoSession } from "../types";
import { Ballot, PickPrompt } from "./actions";
import { DeckInUse } from "./DeckInUse";
import { HistorySection } from "./History";
import { Seats } from "./Seats";
import { CollapsedSkills, Skills } from "./Skills";

/** The screen of a round in progress. `children` go at the bottom. */
export function RoundLayout({
  session,
  children,
}: {
  session: KemonoSession;
  children: ComponentChildren;
}) {
  const { ask, phase, history, skills_used_up } = viewOf(session);
  const mayAct = session.room.legal.length > 0;
  const isPicking = mayAct && ask !== null;
  const tellsStory = phase === "ready" && session.mode === "play";
  usePhaseSound(session);
  return (
    <main class="round" data-phase={phase} data-moment={`${phase} ${isPicking && history.length}`}>
      <div class="status row spread">
        <h1 aria-live="polite" data-spoken>
          {heading(session)}
        </h1>
        <Countdown session={session} />
      </div>
      <Seats session={session} />
      {isPicking ? (
        <PickPrompt session={session} ask={ask} />
      ) : mayAct && phase === "vote" ? (
        <Ballot session={session} />
      ) : tellsStory || skills_used_up || phase === "talk" || phase === "vote" ? (
        <CollapsedSkills session={session} />
      ) : (
        <Skills session={session} />
      )}
      {skills_used_up && (
        <p class="small">
          {t(
            "このまま話し合いを続けられます。全員が賛成すれば、先へ進めます。",
            "You can keep talking, or move on if all agree.",
          )}
        </p>
      )}
      <DeckInUse session={session} />
      {tellsStory ? <Story /> : <Feed session={session} />}
      <div class="foot column">{children}</div>
    </main>
  );
}

export function usePhaseSound(session: KemonoSession): void {
  const { phase } = viewOf(session);
  useEffect(() => {
    if (session.mode !== "replay" && phase !== "ready") playSound("attention");
  }, [phase]);
}

export function heading(session: KemonoSession): string {
  const { ask, phase, skills_used_up } = viewOf(session);
  if (skills_used_up) return localize(terms["skills-used-up"]);
  const { user, skill } = historySections(session, "in public").pop() ?? {};
  if (!ask || !skill) return localize(phases[phase]);
  const [name, card] = [seatName(session, user ?? -1), skillName(session.guide, skill)];
  return t(`${name}が「${card}」を使っています`, `${name} is resolving ${card}`);
}

/** The skills used so far, beside the talk. */
export function Feed({ session }: { session: KemonoSession }) {
  const skills = historySections(
    session,
    session.mode === "replay" ? "with secrets" : "in public",
  ).slice(1);
  const talk = talkLines(
    session,
    statementText,
    session.room.talk.filter(({ match }) => match === session.room.match),
  );
  return (
    <div class="feed fine-print">
      <div class="happenings" aria-live="polite">
        {skills.map((section, at) => (
          <HistorySection key={at} session={session} section={section} />
        ))}
        {skills.length === 0 && (
          <p class="small">
            {t(
              "スキルは早い者勝ち。足あとの数だけ使えます。タップすると効果が読めます。",
              "Skills are first come, first served; the paw counts your uses. Tap one to read it.",
            )}
          </p>
        )}
      </div>
      <div class="heard" aria-live="polite">
        {talk.map(({ by, line }, at) => (
          <p key={at}>
            <Portrait room={session.room} member={by} />
            {line}
          </p>
        ))}
      </div>
    </div>
  );
}
