import type { ComponentChildren } from "preact";
import { Wording } from "../shell/Art";
import { read, say } from "../shell/language";
import { Source } from "../shell/parts";
import type { Table } from "../shell/table";
import type { TileCard } from "../wire";
import { Picture } from "./Picture";
import { gaitRules, guideOf, movement, tileOf, tribes } from "./words";

export function TileText({
  table,
  id,
  copies,
  children,
}: {
  table: Table;
  id: string;
  copies?: number;
  children?: ComponentChildren;
}) {
  const tile = tileOf(table, id);
  if (!tile) return null;
  return (
    <div class="tile-text">
      <Picture tile={tile} />
      <p>
        <strong>{read(tile.name)}</strong>
        {copies !== undefined && copies > 1 && ` ×${copies}`}{" "}
        {tile.tribe
          ? `Lv${tile.level} · ${movement(tile)} · ${say(...tribes[tile.tribe])}${say("族", "")}`
          : say("王将駒", "king tile")}{" "}
        {tile.label && <Source of={tile.label} />}
      </p>
      {children}
      {tile.move && <p class="gait">{say(...gaitRules[tile.move])}</p>}
      <Abilities tile={tile} />
    </div>
  );
}

export function Abilities({ tile }: { tile: TileCard }) {
  const { skill, special, special_cost: cost, promotes_from: base } = tile;
  return (
    <>
      {base && (
        <p>{say(`出陣条件：${read(base)}に重ねて成れる`, `May promote your ${read(base)}`)}</p>
      )}
      {skill && (
        <p>
          <b class="skill-name">{read(skill.name)}</b> {read(skill.text)}
        </p>
      )}
      {special && (
        <p>
          <b class="special-name">
            {read(special.name)}
            {say(`（必殺技・コスト${cost}）`, ` (special, costs ${cost})`)}
          </b>{" "}
          {read(special.text)}
        </p>
      )}
      <Wording printed={tile.printed} />
    </>
  );
}

export function Cards({ table }: { table: Table }) {
  return (
    <div class="column catalogue">
      {guideOf(table).tiles.map(({ id }) => (
        <TileText key={id} table={table} id={id} />
      ))}
    </div>
  );
}
