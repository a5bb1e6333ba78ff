import type { ComponentChildren } from "preact";
import { read, say } from "../shell/language";
import { Source } from "../shell/parts";
import type { Table } from "../shell/table";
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
  const { skill, special, special_cost: cost, promotes_from: base } = tile;
  return (
    <div class="tile-text">
      <Picture tile={id} />
      <p>
        <strong>{read(tile.name)}</strong>
        {copies !== undefined && copies > 1 && ` ×${copies}`}{" "}
        {tile.tribe
          ? `Lv${tile.level} · ${movement(tile)} · ${say(...tribes[tile.tribe])}${say("族", "")}`
          : say("王将駒", "king tile")}{" "}
        {guideOf(table).stand_in && <Source of="stand-in" />}
      </p>
      {children}
      {tile.move && <p class="gait">{say(...gaitRules[tile.move])}</p>}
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
    </div>
  );
}
