import { listOf, say } from "../shell/language";
import type { Table } from "../shell/table";
import { KINGS, type Selection, stackAt } from "./selection";
import { TileText } from "./TileText";
import { changeText, tileName, viewOf } from "./words";

/** All there is to read about a tapped tile, yokai or king. */
export function Details({ table, selection }: { table: Table; selection: Selection }) {
  if ("tile" in selection) return <TileText table={table} id={selection.tile} />;
  const stack = stackAt(table, selection.square);
  if (!stack) return <King table={table} side={KINGS.indexOf(selection.square)} />;
  return (
    <>
      <TileText table={table} id={stack.top} />
      {stack.changes.length > 0 && <p>* {listOf(stack.changes.map(changeText))}</p>}
      {stack.under.length > 0 && (
        <p>
          {say("下の駒：", "Beneath: ")}
          {listOf(stack.under.map((id) => tileName(table, id)))}
        </p>
      )}
    </>
  );
}

function King({ table, side }: { table: Table; side: number }) {
  const piles = viewOf(table).sides[side];
  if (!piles) return null;
  return (
    <>
      <p>
        {say(
          `ふせた王将駒が${piles.kings_left}枚。攻撃が当たるたびに1枚めくれます。`,
          `King tiles face down: ${piles.kings_left}. Each hit flips one.`,
        )}
      </p>
      {(piles.kings ?? piles.restored).map((id) => (
        <TileText key={id} table={table} id={id} />
      ))}
    </>
  );
}
