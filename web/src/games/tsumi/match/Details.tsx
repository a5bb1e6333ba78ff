import { listOf, percent } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { stackAt, tileOf, viewOf } from "../lookup";
import { whyNot } from "../text/steps";
import { changeText, tileName } from "../text/tiles";
import { Picture } from "../tiles/Picture";
import { TileText } from "../tiles/TileText";
import type { TsumiSession } from "../types";
import { KING_SQUARES, type Selection } from "./selection";

/** The details of a tapped tile, yokai or king, starting with why it cannot act. */
export function Details({ session, selection }: { session: TsumiSession; selection: Selection }) {
  if ("tile" in selection) {
    const why = selection.side === session.room.seat && whyNot(session, `deploy ${selection.tile}`);
    return (
      <TileText guide={session.guide} id={selection.tile}>
        {why && <p class="why">{why}</p>}
      </TileText>
    );
  }
  const stack = stackAt(session, selection.square);
  if (!stack) return <King session={session} side={KING_SQUARES.indexOf(selection.square)} />;
  const whys = new Set(
    ["move", "attack"].flatMap((verb) => whyNot(session, `${verb} ${stack.square}`) ?? []),
  );
  const attacks =
    session.room.hints?.odds.filter(({ step }) => step.startsWith(`attack ${stack.square} `)) ?? [];
  return (
    <>
      <TileText guide={session.guide} id={stack.top}>
        {attacks.map(({ step, attack, defence, chance }) => {
          const target =
            tileName(session.guide, stackAt(session, step.slice(-2))?.top ?? null) ||
            t("王将", "King");
          return (
            <p key={step} class="odds">
              {t(
                `${target}に命中${percent(chance)}（${attack}＋サイコロ ≥ ${defence}）`,
                `${percent(chance)} to hit ${target} (${attack} + die ≥ ${defence})`,
              )}
            </p>
          );
        })}
        {whys.size > 0 && <p class="why">{[...whys].join(t("。", ". "))}</p>}
        {stack.changes.length > 0 && (
          <p>
            {t("能力による変化：", "Changed by abilities: ") +
              listOf(stack.changes.map(changeText))}
          </p>
        )}
      </TileText>
      {stack.under.length > 0 && (
        <p class="beneath">
          {t("下の駒：", "Beneath: ")}
          {stack.under.map((id, at) => (
            <span key={at}>
              <Picture tile={tileOf(session.guide, id)} />
              {tileName(session.guide, id)}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function King({ session, side }: { session: TsumiSession; side: number }) {
  const piles = viewOf(session).sides[side];
  if (!piles) return null;
  return (
    <>
      <p>
        {t(
          `ふせた王将駒が${piles.kings_left}枚。攻撃が当たるたびに1枚めくれます。`,
          `King tiles face down: ${piles.kings_left}. Each hit flips one.`,
        )}
      </p>
      {(piles.kings ?? piles.restored).map((id) => (
        <TileText key={id} guide={session.guide} id={id} />
      ))}
    </>
  );
}
