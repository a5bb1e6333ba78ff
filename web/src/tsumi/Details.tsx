import { listOf, percent, say } from "../shell/language";
import type { Table } from "../shell/table";
import { Picture } from "./Picture";
import { KINGS, type Selection, stackAt } from "./selection";
import { TileText } from "./TileText";
import { changeText, tileName, tileOf, viewOf, whyNot } from "./words";

/** All there is to read about a tapped tile, yokai or king, with what it cannot do first. */
export function Details({ table, selection }: { table: Table; selection: Selection }) {
  if ("tile" in selection) {
    const why = selection.side === table.room.seat && whyNot(table, `deploy ${selection.tile}`);
    return (
      <TileText table={table} id={selection.tile}>
        {why && <p class="why">{why}</p>}
      </TileText>
    );
  }
  const stack = stackAt(table, selection.square);
  if (!stack) return <King table={table} side={KINGS.indexOf(selection.square)} />;
  const whys = new Set(
    ["move", "attack"].flatMap((verb) => whyNot(table, `${verb} ${stack.square}`) ?? []),
  );
  const attacks =
    table.room.hints?.odds.filter(({ step }) => step.startsWith(`attack ${stack.square} `)) ?? [];
  return (
    <>
      <TileText table={table} id={stack.top}>
        {attacks.map(({ step, attack, defence, chance }) => {
          const target =
            tileName(table, stackAt(table, step.slice(-2))?.top ?? null) || say("王将", "King");
          return (
            <p key={step} class="odds">
              {say(
                `${target}に命中${percent(chance)}（${attack}＋サイコロ ≥ ${defence}）`,
                `${percent(chance)} to hit ${target} (${attack} + die ≥ ${defence})`,
              )}
            </p>
          );
        })}
        {whys.size > 0 && <p class="why">{[...whys].join(say("。", ". "))}</p>}
        {stack.changes.length > 0 && (
          <p>
            {say("能力による変化：", "Changed by abilities: ") +
              listOf(stack.changes.map((change) => changeText(change)))}
          </p>
        )}
      </TileText>
      {stack.under.length > 0 && (
        <p class="beneath">
          {say("下の駒：", "Beneath: ")}
          {stack.under.map((id, at) => (
            <span key={at}>
              <Picture tile={tileOf(table, id)} />
              {tileName(table, id)}
            </span>
          ))}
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
