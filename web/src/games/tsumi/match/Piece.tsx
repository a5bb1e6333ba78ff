import { localize, t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { tileOf, viewOf } from "../lookup";
import { changeBadge, movement } from "../text/tiles";
import { tribes } from "../text/words";
import { Picture } from "../tiles/Picture";
import type { StackView, TsumiSession } from "../types";
import { ACT_VERBS, canStart } from "./selection";

/**
 * A yokai, shaped as an ema (a five-sided plaque). Its point faces the enemy, which shows its owner
 * without relying on colour.
 */
export function Yokai({
  session,
  stack,
  far,
}: {
  session: TsumiSession;
  stack: StackView;
  far: boolean;
}) {
  const tile = tileOf(session.guide, stack.top);
  if (!tile) return null;
  const hp = stack.under.length + 1;
  const acted = !session.room.result && stack.side === viewOf(session).mover && actedText(stack);
  const ready = canStart(session, ACT_VERBS, stack.square);
  return (
    <span
      class={classes("piece", far ? "far" : "near", ready && "ready", acted && !ready && "spent")}
      style={{ "--layers": Math.min(hp - 1, 4) * 1.3 }}
    >
      <span class="ema">
        <span class="unseen-text">
          {t(`${seatName(session, stack.side)}の`, `${seatName(session, stack.side)}'s `)}
        </span>
        <strong>{localize(tile.name)}</strong>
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
        <span class={`tribe ${tile.tribe}`}>{tile.tribe && localize(tribes[tile.tribe])}</span>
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
  if (done || (moved && attacked)) return t("✓行動済み", "✓ done");
  return (moved && t("移動済み", "moved")) || (attacked && t("攻撃済み", "attacked"));
}

export function King({
  session,
  side,
  far,
}: {
  session: TsumiSession;
  side: number;
  far: boolean;
}) {
  const left = viewOf(session).sides[side]?.kings_left ?? 0;
  return (
    <span
      class={classes("piece king", far ? "far" : "near", left === 0 && "spent")}
      style={{ "--layers": Math.max(left - 1, 0) }}
    >
      <span class="ema">
        <strong>{t("王将", "King")}</strong>
        <span
          class="crowns"
          role="img"
          aria-label={t(
            `${seatName(session, side)}、残り${left}枚`,
            `${seatName(session, side)}, ${left} left`,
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
