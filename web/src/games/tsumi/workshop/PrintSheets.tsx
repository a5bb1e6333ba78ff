import { useState } from "preact/hooks";
import type { SetPage } from "../../../api/types";
import { localize, t } from "../../../i18n/language";
import { Checkbox, Select } from "../../../ui/fields";
import { SourceLabel } from "../../../ui/SourceLabel";
import { Paper, Papers } from "../../../workshop/Paper";
import { ShrinkToFit } from "../../../workshop/ShrinkToFit";
import { deckName, savedDecks } from "../../../workshop/savedDecks";
import { termChoices } from "../../../workshop/selects";
import { movement } from "../text/tiles";
import { faces, tribes } from "../text/words";
import { Picture } from "../tiles/Picture";
import { Abilities } from "../tiles/TileText";
import type { TileCard, Tsumi } from "../types";
import "./print-sheets.css";

const TILES_A_SHEET = 15;
const ROWS = ["DKD", "rrr", "...", "rrr", "DKD"];

export function PrintedTile({ tile }: { tile: TileCard }) {
  return (
    <div class={`face tile-face ${tile.kind}-face`}>
      <header>
        <Picture tile={tile} />
        <ShrinkToFit kind="about">
          <strong>{localize(tile.name)}</strong>
          <b>{tile.level ? `Lv${tile.level} · ${movement(tile)}` : t("王将駒", "king tile")}</b>
          {tile.tribe && localize(tribes[tile.tribe])}{" "}
          {tile.label && <SourceLabel of={tile.label} />}
        </ShrinkToFit>
      </header>
      <ShrinkToFit kind="abilities">
        <Abilities tile={tile} />
      </ShrinkToFit>
    </div>
  );
}

export function PrintSheets({ page }: { page: SetPage<Tsumi> }) {
  const { tiles, decks } = page.guide;
  const [at, choose] = useState(0);
  const [withBoard, setWithBoard] = useState(true);
  const ids = tiles.map(({ id }) => id);
  const lists: [string[], string][] = [
    [ids, t("すべて1枚ずつ", "One of each")],
    [
      tiles.flatMap(({ id, kind }) => Array(kind === "king" ? 1 : 3).fill(id)),
      t("妖怪は3枚ずつ", "Three of each yokai"),
    ],
    ...decks.map((deck): [string[], string] => [
      deck.tiles,
      t(deck.name, deck.name_en || deck.name),
    ]),
    ...savedDecks()
      .filter(({ set }) => set === page.set)
      .map((saved): [string[], string] => [saved.deck, deckName(saved)]),
  ];
  const chosen = lists[at]?.[0].flatMap((id) => tiles[ids.indexOf(id)] ?? []) ?? [];
  return (
    <>
      <div>
        <Select
          value={at}
          choices={lists.map(([, shown], number) => [number, shown])}
          onChange={choose}
        >
          {t("駒（5cm角）", "Tiles (5 cm)")}
        </Select>
        <Checkbox on={withBoard} onChange={setWithBoard}>
          {t("盤とサイコロ", "The board and the die")}
        </Checkbox>
      </div>
      <Papers
        page={page}
        each={TILES_A_SHEET}
        items={chosen.map((tile, copy) => <PrintedTile key={copy} tile={tile} />)}
      />
      {withBoard && <Board page={page} />}
      {withBoard && <Die page={page} />}
    </>
  );
}

function Board({ page }: { page: SetPage<Tsumi> }) {
  const names: Record<string, string> = {
    D: t("出陣マス", "Deployment"),
    K: t("王将", "King"),
    r: t("予備の出陣マス", "Reserve deployment"),
  };
  return (
    <Paper page={page} kind="printed-board">
      {[...ROWS.join("")].map((square, at) => (
        <div key={at} data-kind={square}>
          {names[square]}
        </div>
      ))}
    </Paper>
  );
}

function Die({ page }: { page: SetPage<Tsumi> }) {
  const sides = termChoices(faces).map(([face, shown]) => (
    <div key={face} class={shown.length > 2 ? "worded" : ""}>
      {shown}
    </div>
  ));
  return (
    <Paper page={page} kind="printed-die">
      <p>{t("切り取って折り、テープでとめます。", "Cut it out, fold it and tape it.")}</p>
      <div class="net">{sides}</div>
      <p>{t("または、16mmのサイコロにはります。", "Or stick these on a 16 mm die.")}</p>
      <div class="stickers">{sides}</div>
    </Paper>
  );
}
