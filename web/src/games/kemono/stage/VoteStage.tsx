import { localize, t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Portrait } from "../../../room/portraits/Portrait";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { Chip, Picture } from "../cards/Card";
import { roles } from "../text/words";
import type { KemonoSession, Reveal, Verdict } from "../types";
import { between, MIDDLE, type Point, placedAt, RoundTable, seatPoint } from "./RoundTable";
import { type Scene, scoldedIn } from "./useScenes";

interface Props {
  session: KemonoSession;
  reveal: Reveal;
  verdict: Verdict;
  scene: Scene;
}

/** The vote and the reveal, round the table. The list below it says the same in words. */
export function VoteStage(props: Props) {
  const { session, verdict, scene } = props;
  const hasPointed = scene.name !== "count";
  const isLit = hasPointed && scene.name !== "point";
  const seatClass = (seat: number) =>
    classes(
      "guest",
      isLit && verdict.captured.includes(seat) && "in-spotlight",
      scene.name === "turn" && scene.turned.at(-1) === seat && "turning",
      scene.name === "end" && verdict.winners.includes(seat) && "winner",
    );
  return (
    <div class={`stage scene-${scene.name}`} aria-hidden="true">
      <RoundTable
        session={session}
        seatClass={seatClass}
        seat={(seat) => <Guest {...props} seat={seat} />}
      >
        <span class="pot" style={placedAt(MIDDLE)}>
          <Picture name="story-fondue" />
        </span>
        {hasPointed &&
          verdict.ballots.map(
            (ballot, seat) =>
              ballot !== null && (
                <Finger
                  key={seat}
                  from={seatPoint(session, seat)}
                  to={seatPoint(session, ballot)}
                />
              ),
          )}
        {scene.count && (
          <b key={scene.count} class="count-in" style={placedAt(MIDDLE)}>
            {scene.count}
          </b>
        )}
      </RoundTable>
    </div>
  );
}

function Guest({ session, reveal, verdict, scene, seat }: Props & { seat: number }) {
  const isTurned = scene.turned.includes(seat);
  const role = verdict.roles[seat];
  const fingers = verdict.ballots.filter((ballot) => ballot === seat).length;
  const isOver = scene.name === "end";
  return (
    <>
      <span class="guest-face">
        <Portrait room={session.room} member={session.room.lineup[seat]} />
        {scene.name !== "count" && fingers > 0 && <b class="fingers">{fingers}</b>}
        {isOver && verdict.winners.includes(seat) && <Icon name="crown" />}
        {(isOver || scene.name === "scold") && scoldedIn(verdict).includes(seat) && (
          <b class="scolding">{t("めっ！", "Naughty!")}</b>
        )}
      </span>
      <strong class="player">{seatName(session, seat)}</strong>
      <span key={isTurned} class={classes("backs", isTurned && "turned")}>
        {reveal.hands[seat]?.map((card, at) => (
          <Chip key={at} guide={session.guide} id={isTurned ? card : null} />
        ))}
      </span>
      <span class={classes("role-name", isTurned && role)}>
        {isTurned && role && localize(roles[role])}
      </span>
    </>
  );
}

/** A hand that reaches out from one seat, and a dotted line on to another. */
function Finger({ from, to }: { from: Point; to: Point }) {
  // It starts nearer the pot than the seat, so that it also shows between neighbours.
  const [start, end] = [between(from, MIDDLE, 0.45), between(to, MIDDLE, 0.36)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  return (
    <>
      <svg class="aim" viewBox="0 0 100 100" aria-hidden="true">
        <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
        <circle cx={end.x} cy={end.y} r="1" />
      </svg>
      <span class="pointing" style={{ ...placedAt(start), rotate: `${angle}rad` }}>
        <Picture name="finger" />
      </span>
    </>
  );
}
