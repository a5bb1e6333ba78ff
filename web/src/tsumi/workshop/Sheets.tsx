import { useState } from "preact/hooks";
import { Choice, Tick } from "../../shell/fields";
import { read, say } from "../../shell/language";
import { Source } from "../../shell/parts";
import type { SetPage, TileCard, TsumiGuide } from "../../wire";
import { savedDecks } from "../../workshop/decks";
import { Fitted, Paper, Papers } from "../../workshop/Print";
import { entries } from "../../workshop/parts";
import { deckName } from "../decks/words";
import { Picture } from "../Picture";
import { Abilities } from "../TileText";
import { faces, movement, tribes } from "../words";
import "./sheets.css";

const TILES_A_SHEET = 15;
const ROWS = ["DKD", "rrr", "...", "rrr", "DKD"];

export function Face({ tile }: { tile: TileCard }) {
  return (
    <div class={`face tile-face ${tile.kind}-face`}>
      <header>
        <Picture tile={tile} />
        <Fitted kind="about">
          <strong>{read(tile.name)}</strong>
          <b>{tile.level ? `Lv${tile.level} · ${movement(tile)}` : say("王将駒", "king tile")}</b>
          {tile.tribe && say(...tribes[tile.tribe])} {tile.label && <Source of={tile.label} />}
        </Fitted>
      </header>
      <Fitted kind="abilities">
        <Abilities tile={tile} />
      </Fitted>
    </div>
  );
}

export function Sheets({ page }: { page: SetPage }) {
  const { tiles, decks } = page.guide as TsumiGuide;
  const [at, choose] = useState(0);
  const [withBoard, setWithBoard] = useState(true);
  const ids = tiles.map(({ id }) => id);
  const lists: [string[], string][] = [
    [ids, say("すべて1枚ずつ", "One of each")],
    [
      tiles.flatMap(({ id, kind }) => Array(kind === "king" ? 1 : 3).fill(id)),
      say("妖怪は3枚ずつ", "Three of each yokai"),
    ],
    ...decks.map((deck): [string[], string] => [
      deck.tiles,
      say(deck.name, deck.name_en || deck.name),
    ]),
    ...savedDecks()
      .filter(({ set }) => set === page.set)
      .map((saved): [string[], string] => [saved.deck, deckName(saved)]),
  ];
  const chosen = lists[at]?.[0].flatMap((id) => tiles[ids.indexOf(id)] ?? []) ?? [];
  return (
    <>
      <div>
        <Choice
          value={at}
          among={lists.map(([, shown], number) => [number, shown])}
          onChange={choose}
        >
          {say("駒（5cm角）", "Tiles (5 cm)")}
        </Choice>
        <Tick on={withBoard} onChange={setWithBoard}>
          {say("盤とサイコロ", "The board and the die")}
        </Tick>
      </div>
      <Papers
        page={page}
        each={TILES_A_SHEET}
        items={chosen.map((tile, copy) => <Face key={copy} tile={tile} />)}
      />
      {withBoard && <Board page={page} />}
      {withBoard && <Die page={page} />}
    </>
  );
}

function Board({ page }: { page: SetPage }) {
  const names: Record<string, string> = {
    D: say("出陣マス", "Deployment"),
    K: say("王将", "King"),
    r: say("予備の出陣マス", "Reserve deployment"),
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

function Die({ page }: { page: SetPage }) {
  const sides = entries(faces).map(([face, shown]) => (
    <div key={face} class={shown.length > 2 ? "worded" : ""}>
      {shown}
    </div>
  ));
  return (
    <Paper page={page} kind="printed-die">
      <p>{say("切り取って折り、テープでとめます。", "Cut it out, fold it and tape it.")}</p>
      <div class="net">{sides}</div>
      <p>{say("または、16mmのサイコロにはります。", "Or stick these on a 16 mm die.")}</p>
      <div class="stickers">{sides}</div>
    </Paper>
  );
}
