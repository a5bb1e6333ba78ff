import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { percent } from "../../../i18n/format";
import { localize, t } from "../../../i18n/language";
import { whyNotNow } from "../../../room/match/legalSteps";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { oddsOf, stackAt, tileOf, viewOf } from "../lookup";
import { whyNot } from "../text/steps";
import type { TsumiSession } from "../types";
import { AttackOdds } from "./AttackOdds";
import { Details } from "./Details";
import { DieMat, Roll } from "./Die";
import { Log } from "./Log";
import { PickPrompt } from "./PickPrompt";
import { RecentEvents } from "./RecentEvents";
import { type SelectionProps, squareOf } from "./selection";
import { TakeBack } from "./TakeBack";
import { latestRoll } from "./turns";
import type { Throw } from "./useThrow";

interface Props extends SelectionProps {
  footer: ComponentChild;
  note: ComponentChild;
  coachButtons: ComponentChild;
  isShared: boolean;
  thrown: Throw | null;
}

/** The panel under the board: a pending pick, or the tapped tile's details, or recent events. */
export function Panel({ footer, note, coachButtons, isShared, thrown, ...selecting }: Props) {
  const { session, near, selection } = selecting;
  const { agenda, seat } = viewOf(session);
  const [dialog, setDialog] = useState<"log" | "details" | null>(null);
  // The details dialog describes one selection, so it closes when the selection changes.
  useLayoutEffect(() => setDialog((open) => (open === "details" ? null : open)), [selection]);
  const roll = latestRoll(session);
  // Keyed by the roll, so that its landing is animated only once.
  const landed = roll && <Roll key={session.room.events.lastIndexOf(roll)} roll={roll} />;
  const task = agenda[agenda.length - 1];
  if (task && session.room.legal.length > 0)
    return <PickPrompt session={session} task={task} named={isShared} die={landed} />;

  const abilities = abilitiesAt(session, squareOf(selection));
  const usable = abilities.find(({ why }) => !why);
  const close = () => setDialog(null);
  const use = (step: string) => () => {
    close();
    session.act(step);
  };
  // A yokai that merely stayed selected must not hide what its step did.
  const tapped = selection && !("kept" in selection) ? selection : null;
  const mayEnd = session.room.legal.includes("end");

  return (
    <>
      {thrown ? (
        <DieMat session={session} thrown={thrown} />
      ) : note && !tapped ? (
        <div class="reading note fine-print" role="status">
          {note}
        </div>
      ) : (
        <div class={classes("reading fine-print", !tapped && "recent")}>
          {!tapped && landed}
          <div aria-live="polite" data-spoken={tapped ? true : undefined}>
            {tapped ? (
              <Details session={session} selection={tapped} />
            ) : (
              <>
                <RecentEvents session={session} near={near} />
                <AttackOdds session={session} square={squareOf(selection)} />
              </>
            )}
          </div>
          <button
            type="button"
            class="read-on"
            aria-label={tapped ? t("くわしく", "Details") : t("これまでの動き", "Log")}
            onClick={() => setDialog(tapped ? "details" : "log")}
          >
            <Icon name="next" />
          </button>
        </div>
      )}
      {footer || (
        <div class="row acts">
          {seat !== null && <TakeBack session={session} />}
          {coachButtons}
          {usable && (
            <Button kind="ability" icon="sword" onClick={() => setDialog("details")}>
              {usable.name}
            </Button>
          )}
          {mayEnd ? (
            <Button kind="primary" step="end" onClick={() => session.act("end")}>
              {t("ターン終了", "End turn")}
            </Button>
          ) : (
            <span class="small">{!thrown && waitingFor(session)}</span>
          )}
        </div>
      )}
      {dialog === "log" && <Log session={session} near={near} onClose={close} />}
      {dialog === "details" && selection && (
        <Dialog title={t("くわしく", "Details")} onClose={close}>
          <Details session={session} selection={selection} isFull />
          {abilities.map(({ step, name, why }) => {
            const odds = oddsOf(session, step);
            return (
              <Button key={step} kind="primary" step={step} whyDisabled={why} onClick={use(step)}>
                {t(`「${name}」を使う`, `Use ${name}`)}
                {odds && t(`（命中${percent(odds.chance)}）`, ` (${percent(odds.chance)} to hit)`)}
                {why && <small class="because">{why}</small>}
              </Button>
            );
          })}
        </Dialog>
      )}
    </>
  );
}

/** The abilities that the mover can trigger on this square, each with its reason if barred. */
function abilitiesAt(session: TsumiSession, square: string | null) {
  const tile = tileOf(session.guide, stackAt(session, square)?.top ?? null);
  return (["skill", "special"] as const).flatMap((verb) => {
    const [step, ability] = [`${verb} ${square}`, tile?.[verb]];
    const why = whyNot(session, step);
    if (!ability || !(why || session.room.legal.includes(step))) return [];
    const unnamed = verb === "skill" ? t("スキル", "Skill") : t("必殺技", "Special");
    return [{ step, why, name: localize(ability.name) || unnamed }];
  });
}

function waitingFor(session: TsumiSession): string {
  const { actor, seat } = viewOf(session);
  if (actor === null || actor === seat || session.room.paused) return whyNotNow(session);
  return t(`${seatName(session, actor)}の番です…`, `Waiting for ${seatName(session, actor)}…`);
}
