import { listOf, read, say } from "../shell/language";
import { Button, classes } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import type { TaskView } from "../wire";
import { TileFace } from "./Side";
import { stackAt } from "./selection";
import { TakeBack } from "./TakeBack";
import { tileName, tileOf, viewOf } from "./words";

export function Pick(props: { table: Table; task: TaskView; named: boolean }) {
  const { table, task, named } = props;
  const { legal, hints } = table.room;
  const suggested = hints?.suggested ?? [];
  const tileIn = (step: string) => step.split(" ")[1] ?? "";
  // Tiles to bury are tapped in the hand, and squares on the board.
  const offered = legal.filter((step) => !/^(tuck|target|place) /.test(step));
  return (
    <>
      <div class="reading picking" aria-live="polite">
        <p class="prompt">
          {named && seatName(table, task.side) + say("：", ": ")}
          {prompt(table, task)}
        </p>
        {suggested.length > 0 && offered.length > 0 ? (
          <div class="tiles">
            <Answers table={table} steps={offered} />
          </div>
        ) : (
          <p>
            {task.kind === "tuck"
              ? say(
                  "手元の駒をタップして選ぶこともできます。",
                  "Or tap the tiles of your hand yourself.",
                )
              : abilityText(table, task)}
          </p>
        )}
      </div>
      <div class="row wrap acts">
        <TakeBack table={table} />
        {suggested.length > 0 ? (
          <Button kind="primary suggested" onClick={() => table.act(...suggested)}>
            <small>★ {say("おすすめ", "Suggested")}</small>
            {listOf(suggested.map((step) => tileName(table, tileIn(step))))}
          </Button>
        ) : (
          <Answers table={table} steps={offered} />
        )}
      </div>
    </>
  );
}

function Answers({ table, steps }: { table: Table; steps: string[] }) {
  return steps.map((step) => {
    const [verb, tile] = step.split(" ");
    return (
      <Button
        key={step}
        kind={
          tile
            ? classes("tile playable", table.room.hints?.suggested.includes(step) && "proposed")
            : verb === "accept"
              ? "primary"
              : ""
        }
        step={step}
        onClick={() => table.act(step)}
      >
        {tile && <TileFace table={table} id={tile} />}
        {verb === "accept" && say("使う", "Use it")}
        {verb === "decline" && say("使わない", "Do not")}
      </Button>
    );
  });
}

function abilityText(table: Table, task: TaskView): string | undefined {
  const tile = tileOf(table, task.tile);
  if (!tile) return undefined;
  const began = table.room.events
    .filter(({ kind, tile }) => tile === task.tile && (kind === "skill" || kind === "special"))
    .pop();
  const ability = task.kind !== "offer" && began?.kind === "special" ? tile.special : tile.skill;
  return ability ? read(ability.text) : undefined;
}

function prompt(table: Table, task: TaskView): string {
  const { agenda } = viewOf(table);
  const stack = stackAt(table, task.target);
  const [yokai, source] = [tileName(table, stack?.top ?? null), tileName(table, task.tile)];
  const left = say(`（あと${task.count}枚）`, ` (${task.count} to go)`);
  switch (task.kind) {
    case "tuck":
      return say(`${yokai}の下に積む駒は？`, `Which tile goes beneath ${yokai}?`) + left;
    case "shed":
      if (agenda[agenda.length - 2]?.kind === "resolve") {
        return (
          say("必殺技のコストとして手元に戻す駒は？", "Which tile pays for the special move?") +
          left
        );
      }
      return say(`${yokai}から手元に戻す駒は？`, `Which tile does ${yokai} shed?`) + left;
    case "revive":
      return say("気絶置場から戻す駒は？", "Which fainted tile comes back?") + left;
    case "restore":
      return say("王将に戻す駒は？", "Which king tile is restored?") + left;
    case "offer":
      return say(`${source}の効果を使いますか？`, `Use the effect of ${source}?`);
    case "place":
      return say(`${yokai}を置くマスをタップ`, `Tap a square for ${yokai}`);
    default:
      return say(`${source}：盤の上からタップして選んでください`, `${source}: tap whom it affects`);
  }
}
