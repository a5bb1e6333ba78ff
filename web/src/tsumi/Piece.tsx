import { read, say } from "../shell/language";
import { classes, Icon } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import type { StackView } from "../wire";
import { Picture } from "./Picture";
import { ACTS, canStart } from "./selection";
import { changeBadge, movement, tileOf, tribes, viewOf } from "./words";

/** An ema: its roof points at the enemy, so its owner can be told without colour. */
export function Yokai({ table, stack, far }: { table: Table; stack: StackView; far: boolean }) {
  const tile = tileOf(table, stack.top);
  if (!tile) return null;
  const hp = stack.under.length + 1;
  const acted = !table.room.result && stack.side === viewOf(table).mover && actedText(stack);
  const ready = canStart(table, ACTS, stack.square);
  return (
    <span
      class={classes("piece", far ? "far" : "near", ready && "ready", acted && !ready && "spent")}
      style={{ "--layers": Math.min(hp - 1, 4) * 1.3 }}
    >
      <span class="ema">
        <span class="unseen-text">
          {say(`${seatName(table, stack.side)}の`, `${seatName(table, stack.side)}'s `)}
        </span>
        <strong>{read(tile.name)}</strong>
        <Picture tile={tile} />
        <b class="numbers">
          Lv{tile.level}
          <span class="hp">
            <span role="img" aria-label="HP">
              <Icon name="heart" />
            </span>
            {hp}
          </span>
        </b>
        <span class="moves">{movement(tile)}</span>
        <span class={`tribe ${tile.tribe}`}>{tile.tribe && say(...tribes[tile.tribe])}</span>
      </span>
      {stack.changes[0] && (
        <span class="changed">
          {changeBadge(stack.changes[0])}
          {stack.changes[1] && "…"}
        </span>
      )}
      {acted && <span class="acted">{acted}</span>}
    </span>
  );
}

function actedText({ done, moved, attacked }: StackView): string | false {
  if (done || (moved && attacked)) return say("✓行動済み", "✓ done");
  return (moved && say("移動済み", "moved")) || (attacked && say("攻撃済み", "attacked"));
}

export function King({ table, side, far }: { table: Table; side: number; far: boolean }) {
  const left = viewOf(table).sides[side]?.kings_left ?? 0;
  return (
    <span
      class={classes("piece king", far ? "far" : "near", left === 0 && "spent")}
      style={{ "--layers": Math.max(left - 1, 0) }}
    >
      <span class="ema">
        <strong>{say("王将", "King")}</strong>
        <span
          class="crowns"
          role="img"
          aria-label={say(
            `${seatName(table, side)}、残り${left}枚`,
            `${seatName(table, side)}, ${left} left`,
          )}
        >
          {Array.from({ length: left }, (_, at) => (
            <Icon key={at} name="crown" />
          ))}
        </span>
      </span>
    </span>
  );
}
