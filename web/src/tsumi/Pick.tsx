import { read, say } from "../shell/language";
import { Button } from "../shell/parts";
import type { Table } from "../shell/table";
import type { TaskView } from "../wire";
import { logLines } from "./Log";
import { TileFace } from "./Side";
import { stackAt } from "./selection";
import { tileName, tileOf, viewOf } from "./words";

export function Pick({ table, task }: { table: Table; task: TaskView }) {
  const answers = table.room.legal.map((step) => ({ step, words: step.split(" ") }));
  return (
    <>
      <div class="reading" aria-live="polite">
        <p class="prompt">{prompt(table, task)}</p>
        <p>{abilityText(table, task) ?? (task.kind === "shed" && logLines(table).pop())}</p>
      </div>
      <div class="tiles acts">
        {answers.map(({ step, words: [verb, tile] }) => {
          if (verb === "target" || verb === "place") return null;
          const kind = tile ? "tile playable" : verb === "accept" ? "primary" : "";
          return (
            <Button key={step} kind={kind} step={step} onClick={() => table.act(step)}>
              {tile && <TileFace table={table} id={tile} />}
              {verb === "accept" && say("使う", "Use it")}
              {verb === "decline" && say("使わない", "Do not")}
            </Button>
          );
        })}
      </div>
    </>
  );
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
      return say(`${source}：対象を盤の上でタップ`, `${source}: tap whom it affects`);
  }
}
