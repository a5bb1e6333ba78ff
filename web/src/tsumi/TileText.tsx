import { read, say } from "../shell/language";
import { Source } from "../shell/parts";
import type { Table } from "../shell/table";
import { guideOf, movement, tileOf, tribes } from "./words";

export function TileText({ table, id, copies }: { table: Table; id: string; copies?: number }) {
  const tile = tileOf(table, id);
  if (!tile) return null;
  const { skill, special, special_cost: cost, promotes_from: base } = tile;
  return (
    <div class="tile-text">
      <p>
        <strong>{read(tile.name)}</strong>
        {copies !== undefined && copies > 1 && ` ×${copies}`}{" "}
        {tile.tribe
          ? `Lv${tile.level} · ${movement(tile)} · ${say(...tribes[tile.tribe])}`
          : say("王将駒", "king tile")}{" "}
        {guideOf(table).stand_in && <Source of="stand-in" />}
      </p>
      {base && (
        <p>{say(`出陣条件：${read(base)}の上に成れる`, `May promote your ${read(base)}`)}</p>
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
