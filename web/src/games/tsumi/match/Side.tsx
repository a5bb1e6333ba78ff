import { t } from "../../../i18n/language";
import { Countdown } from "../../../room/match/Countdown";
import { PlayerName } from "../../../room/match/PlayerName";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { TimeLeft } from "../../../ui/TimeLeft";
import { tally } from "../../../ui/tally";
import { RankTalk } from "../dojo/RankTalk";
import { viewOf } from "../lookup";
import { TileFace } from "../tiles/TileFace";
import { canStart, DEPLOY_VERBS, type SelectionProps } from "./selection";

/** One player's counts, clock and open hand. */
export function Side({
  side,
  session,
  near,
  selection,
  select,
}: SelectionProps & { side: number }) {
  const view = viewOf(session);
  const piles = view.sides[side];
  if (!piles) return null;
  const { clock, result } = session.room;
  const selected = selection && "tile" in selection && selection.side === side && selection.tile;
  const isYours = side === view.seat;
  const moving = view.mover === side && !result;
  const tuck = (tile: string) =>
    isYours && canStart(session, ["tuck"], tile) ? `tuck ${tile}` : undefined;
  const tap = (tile: string) =>
    tuck(tile) ? session.act(`tuck ${tile}`) : select(tile === selected ? null : { tile, side });
  const banked = clock?.seats[side];
  return (
    <section
      class={classes(
        "side fine-print",
        side === near ? "near" : "far",
        moving && "moving",
        isYours && "yours",
      )}
    >
      <p class="row">
        {moving && (
          <span role="img" aria-label={t("手番", "to move")}>
            ▶
          </span>
        )}
        <RankTalk session={session} side={side} />
        <PlayerName session={session} seat={side} />
        <span class="counts">
          {t("山", "Deck")} <b>{piles.deck_size}</b> · {t("気絶", "Fainted")}{" "}
          <b>{piles.fainted.length}</b>/6
        </span>
        {banked !== undefined &&
          (clock?.key === `seat ${side}` ? (
            <Countdown session={session} />
          ) : (
            <TimeLeft left={banked} since={null} />
          ))}
        {side === near && <b class="turn">{t(`ターン${view.turn}`, `Turn ${view.turn}`)}</b>}
      </p>
      <div key={side} class="tiles">
        {tally(piles.hand).map(([tile, copies]) => (
          <Button
            key={tile}
            kind={classes(
              "tile",
              isYours && canStart(session, [...DEPLOY_VERBS, "tuck"], tile) && "playable",
              session.room.hints?.suggested.includes(tuck(tile) ?? "") && "proposed",
            )}
            pressed={tile === selected}
            step={tuck(tile)}
            onClick={() => tap(tile)}
          >
            <TileFace guide={session.guide} id={tile} copies={copies} />
          </Button>
        ))}
        {piles.hand.length === 0 && (
          <span class="small">{t("手元の駒はありません", "No tiles in hand")}</span>
        )}
      </div>
    </section>
  );
}
