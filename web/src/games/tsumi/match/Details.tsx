import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { Dialog } from "../../../ui/Dialog";
import { stackAt, tileOf, viewOf } from "../lookup";
import { whyNot } from "../text/steps";
import { changeText, tileName } from "../text/tiles";
import { Picture } from "../tiles/Picture";
import { TileList, TileText } from "../tiles/TileText";
import type { TsumiSession } from "../types";
import { AttackOdds } from "./AttackOdds";
import { KING_SQUARES, type Selection } from "./selection";

/** The details of a tapped tile, yokai or king, starting with why it cannot act. */
export function Details(props: { session: TsumiSession; selection: Selection; isFull?: boolean }) {
  const { session, selection, isFull = false } = props;
  if ("tile" in selection) {
    const why = selection.side === session.room.seat && whyNot(session, `deploy ${selection.tile}`);
    return (
      <TileText guide={session.guide} id={selection.tile} isLabelled={isFull}>
        {why && <p class="why">{why}</p>}
      </TileText>
    );
  }
  const stack = stackAt(session, selection.square);
  if (!stack)
    return <King session={session} side={KING_SQUARES.indexOf(selection.square)} isFull={isFull} />;
  const whys = new Set(
    ["move", "attack"].flatMap((verb) => whyNot(session, `${verb} ${stack.square}`) ?? []),
  );
  return (
    <>
      <TileText guide={session.guide} id={stack.top} isLabelled={isFull}>
        <AttackOdds session={session} square={stack.square} withSums={isFull} />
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
      {isFull && (
        <TileList
          guide={session.guide}
          ids={stack.under}
          title={t("下の駒を読む", "Read the tiles beneath")}
        />
      )}
    </>
  );
}

/** Tiles and yokai to read, with nothing in it that makes a step. */
export function DetailsDialog(props: {
  session: TsumiSession;
  selections: Selection[];
  onClose(): void;
}) {
  return (
    <Dialog title={t("くわしく", "Details")} onClose={props.onClose}>
      {props.selections.map((selection, at) => (
        <Details key={at} session={props.session} selection={selection} isFull />
      ))}
    </Dialog>
  );
}

function King({ session, side, isFull }: { session: TsumiSession; side: number; isFull: boolean }) {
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
        <TileText key={id} guide={session.guide} id={id} isLabelled={isFull} />
      ))}
    </>
  );
}
