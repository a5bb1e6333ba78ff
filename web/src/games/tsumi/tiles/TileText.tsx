import type { ComponentChildren } from "preact";
import { localize, t } from "../../../i18n/language";
import { Collapsible } from "../../../ui/Collapsible";
import { PrintedText } from "../../../ui/PrintedText";
import { SourceLabel } from "../../../ui/SourceLabel";
import { tally } from "../../../ui/tally";
import { tileOf } from "../lookup";
import { gaitRules, movement } from "../text/tiles";
import { tribes } from "../text/words";
import type { TileCard, TsumiGuide } from "../types";
import { Arrows } from "./Movement";
import { Picture } from "./Picture";

export function TileText({
  guide,
  id,
  copies,
  isLabelled = true,
  children,
}: {
  guide: TsumiGuide;
  id: string;
  copies?: number;
  isLabelled?: boolean;
  children?: ComponentChildren;
}) {
  const tile = tileOf(guide, id);
  if (!tile) return null;
  return (
    <div class="tile-text">
      <Picture tile={tile} />
      <p>
        <strong>{localize(tile.name)}</strong>
        {copies !== undefined && copies > 1 && ` ×${copies}`}{" "}
        {tile.tribe ? (
          <>
            {`Lv${tile.level} · `}
            <Arrows tile={tile} />
            {`${movement(tile)} · ${localize(tribes[tile.tribe])}${t("族", "")}`}
          </>
        ) : (
          t("王将駒", "king tile")
        )}{" "}
        {isLabelled && tile.label && <SourceLabel of={tile.label} />}
      </p>
      {children}
      {tile.move && <p class="gait">{localize(gaitRules[tile.move])}</p>}
      <Abilities tile={tile} />
    </div>
  );
}

export function Abilities({ tile }: { tile: TileCard }) {
  const { skill, special, special_cost: cost, promotes_from: base } = tile;
  return (
    <>
      {base && (
        <p>
          {t(`出陣条件：${localize(base)}に重ねて成れる`, `May promote your ${localize(base)}`)}
        </p>
      )}
      {skill && (
        <p>
          <b class="skill-name">{localize(skill.name)}</b> {localize(skill.text)}
        </p>
      )}
      {special && (
        <p>
          <b class="special-name">
            {localize(special.name)}
            {t(`（必殺技・コスト${cost}）`, ` (special, costs ${cost})`)}
          </b>{" "}
          {localize(special.text)}
        </p>
      )}
      <PrintedText printed={tile.printed} />
    </>
  );
}

/** A fold with the text of some tiles, if there are any. */
export function TileList({
  guide,
  ids,
  title,
}: {
  guide: TsumiGuide;
  ids: string[];
  title: string;
}) {
  return (
    ids.length > 0 && (
      <Collapsible title={title}>
        {tally(ids).map(([id, copies]) => (
          <TileText key={id} guide={guide} id={id} copies={copies} />
        ))}
      </Collapsible>
    )
  );
}

export function CardList({ guide }: { guide: TsumiGuide }) {
  return (
    <div class="column catalogue">
      {guide.tiles.map(({ id }) => (
        <TileText key={id} guide={guide} id={id} />
      ))}
    </div>
  );
}
