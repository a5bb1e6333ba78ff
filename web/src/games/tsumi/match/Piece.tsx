import { localize, t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { tileOf, viewOf } from "../lookup";
import { changeBadge } from "../text/tiles";
import { Movement } from "../tiles/Movement";
import { Picture } from "../tiles/Picture";
import type { StackView, TsumiSession } from "../types";
import { ACT_VERBS, canStart } from "./selection";
import { Tower } from "./Tower";

const hasWon = (session: TsumiSession, side: number) => session.room.result?.winners.includes(side);

/**
 * A yokai, as a tower of emas (five-sided plaques) as high as its HP. Its point faces the enemy,
 * which shows its owner without relying on colour.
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
  const owner = seatName(session, stack.side);
  return (
    <>
      <span class="unseen-text">{t(`${owner}の`, `${owner}'s `)}</span>
      <Tower
        height={hp}
        kind={classes(
          far ? "far" : "near",
          ready && "ready",
          acted && !ready && "spent",
          hasWon(session, stack.side) && "cheering",
        )}
        name={localize(tile.name)}
        badges={
          <>
            {stack.changes[0] && (
              <span class="changed">
                {changeBadge(stack.changes[0])}
                {stack.changes[1] && "…"}
              </span>
            )}
            {acted && <span class="acted">{acted}</span>}
          </>
        }
      >
        <Picture tile={tile} />
        <span class="numbers">
          <b class="hp" role="img" aria-label={`HP ${hp}`}>
            {hp}
          </b>
          <b>Lv{tile.level}</b>
        </span>
        <Movement tile={tile} />
      </Tower>
    </>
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
    <Tower
      height={left}
      kind={classes(
        "king",
        far ? "far" : "near",
        left === 0 && "fallen",
        hasWon(session, side) && "cheering",
      )}
      name={t("王将", "King")}
    >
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
    </Tower>
  );
}
