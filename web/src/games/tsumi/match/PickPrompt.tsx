import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { listOf } from "../../../i18n/format";
import { fill, hasTerm, localize, t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { stackAt, tileOf, viewOf } from "../lookup";
import { tileName } from "../text/tiles";
import { prompts } from "../text/words";
import { TileFace } from "../tiles/TileFace";
import type { TaskView, TsumiSession } from "../types";
import { DetailsDialog } from "./Details";
import { NO_SIDE, type Selection } from "./selection";
import { TakeBack } from "./TakeBack";

export function PickPrompt(props: {
  session: TsumiSession;
  task: TaskView;
  named: boolean;
  die: ComponentChild;
}) {
  const { session, task, named, die } = props;
  const [isReading, setReading] = useState(false);
  const { legal, hints } = session.room;
  const suggested = hints?.suggested ?? [];
  const tileIn = (step: string) => step.split(" ")[1] ?? "";
  // Tucks are tapped in the hand, and targets and places on the board, so they get no button.
  const offered = legal.filter((step) => !/^(tuck|target|place) /.test(step));
  return (
    <>
      <div class="reading picking fine-print" aria-live="polite">
        {die}
        <p class="prompt" data-spoken>
          {named && seatName(session, task.side) + t("：", ": ")}
          {prompt(session, task)}
        </p>
        {suggested.length > 0 && offered.length > 0 ? (
          <div class="tiles">
            <Answers session={session} steps={offered} />
          </div>
        ) : (
          <p>
            {task.kind === "tuck"
              ? t(
                  "手元の駒をタップして選ぶこともできます。",
                  "Or tap the tiles of your hand yourself.",
                )
              : abilityText(session, task)}
          </p>
        )}
      </div>
      <div class="row wrap acts">
        <TakeBack session={session} />
        <Button kind="stacked" icon="eye" onClick={() => setReading(true)}>
          {t("駒を読む", "Read")}
        </Button>
        {suggested.length > 0 ? (
          <Button kind="primary suggested" onClick={() => session.act(...suggested)}>
            <small>★ {t("おすすめ", "Suggested")}</small>
            {listOf(suggested.map((step) => tileName(session.guide, tileIn(step))))}
          </Button>
        ) : (
          <Answers session={session} steps={offered} />
        )}
      </div>
      {isReading && (
        <DetailsDialog
          session={session}
          selections={involved(session, task)}
          onClose={() => setReading(false)}
        />
      )}
    </>
  );
}

/** The tiles and yokai on offer, since a tap on one would pick it, and then the tile that asks. */
function involved(session: TsumiSession, task: TaskView): Selection[] {
  const offered = session.room.legal.flatMap((step): Selection[] => {
    const [verb, subject] = step.split(" ");
    if (!subject || verb === "place") return [];
    return [verb === "target" ? { square: subject } : { tile: subject, side: NO_SIDE }];
  });
  const asking = task.tile ?? stackAt(session, task.target)?.top;
  return asking ? [...offered, { tile: asking, side: NO_SIDE }] : offered;
}

function Answers({ session, steps }: { session: TsumiSession; steps: string[] }) {
  return steps.map((step) => {
    const [verb, tile] = step.split(" ");
    return (
      <Button
        key={step}
        kind={
          tile
            ? classes("tile playable", session.room.hints?.suggested.includes(step) && "proposed")
            : verb === "accept"
              ? "primary"
              : ""
        }
        step={step}
        onClick={() => session.act(step)}
      >
        {tile && <TileFace guide={session.guide} id={tile} />}
        {verb === "accept" && t("使う", "Use it")}
        {verb === "decline" && t("使わない", "Do not")}
      </Button>
    );
  });
}

function abilityText(session: TsumiSession, task: TaskView): string | undefined {
  const tile = tileOf(session.guide, task.tile);
  if (!tile) return undefined;
  const began = session.room.events
    .filter(({ kind, tile }) => tile === task.tile && (kind === "skill" || kind === "special"))
    .pop();
  const ability = task.kind !== "offer" && began?.kind === "special" ? tile.special : tile.skill;
  return ability ? localize(ability.text) : undefined;
}

function prompt(session: TsumiSession, { kind, tile, target, count }: TaskView): string {
  const { agenda } = viewOf(session);
  const isCost = kind === "shed" && agenda[agenda.length - 2]?.kind === "resolve";
  const key = isCost ? "shed-as-cost" : hasTerm(prompts, kind) ? kind : "target";
  return fill(prompts[key], {
    yokai: tileName(session.guide, stackAt(session, target)?.top ?? null),
    tile: tileName(session.guide, tile),
    count,
  });
}
