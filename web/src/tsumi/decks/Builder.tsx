import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Choice, Field } from "../../shell/fields";
import { read, say } from "../../shell/language";
import { useIfLoaded } from "../../shell/loading";
import { Button, classes, Fold } from "../../shell/parts";
import { type Table, tally } from "../../shell/table";
import type { DeckReport, TileCard } from "../../wire";
import { type SavedDeck, saveDeck } from "../../workshop/decks";
import { entries } from "../../workshop/parts";
import { TileText } from "../TileText";
import { gaits, guideOf, tileName, tileOf, tribes } from "../words";
import { Sharing } from "./Sharing";
import { Trial } from "./Trial";
import { deckName } from "./words";
import "../../workshop/workshop.css";
import "./builder.css";

export interface BuilderProps {
  table: Table;
  first: SavedDeck;
  /** A request under the path of the set, or of the room that holds a copy of it. */
  ask<T>(path: string, body: object): Promise<T>;
  finish(deck: SavedDeck, why: string | false): ComponentChild;
}

/** The server judges the deck at each change; this only counts and draws. */
export function Builder({ table, first, ask, finish }: BuilderProps) {
  const [saved, setSaved] = useState(first);
  const { deck } = saved;
  const change = (changes: Partial<SavedDeck>) => setSaved(saveDeck({ ...saved, ...changes }));
  const report = useIfLoaded(() => ask<DeckReport>("/deck-check", { deck }), deck);
  const tiles = deck.flatMap((id) => tileOf(table, id) ?? []);
  const kings = tiles.filter(({ kind }) => kind === "king").length;
  const problem = report?.deck.join() === deck.join() && report.problems[0];
  const starts = guideOf(table).decks.map((each): [string[], string] => [
    each.tiles,
    say(each.name, each.name_en || each.name),
  ]);
  const row = (id: string) => (
    <Row key={id} table={table} id={id} deck={deck} onChange={(deck) => change({ deck })} />
  );

  return (
    <div class="column builder">
      <div class="column own">
        <Field
          name="deck-name"
          label={say("デッキの名前", "The deck's name")}
          value={saved.name}
          placeholder={deckName(saved)}
          onInput={(name) => change({ name })}
        />
        <Curve tiles={tiles} />
        <Trial deck={deck} why={!!problem && read(problem)} ask={ask} />
        <div>
          <Choice
            value={null}
            among={[[null, "…"], [[], say("からっぽ", "Empty")], ...starts]}
            onChange={(deck) => deck && change({ deck })}
          >
            {say("はじめから組み直す", "Start again from")}
          </Choice>
          <Fold
            kind="held"
            title={say(`デッキの駒（${deck.length}枚）`, `In the deck (${deck.length})`)}
          >
            {tally(deck).map(([id]) => row(id))}
          </Fold>
          <Sharing table={table} saved={saved} ask={ask} onChange={change} />
        </div>
      </div>
      <Box table={table} row={row} />
      <div class="dock column">
        <p class="row spread totals">
          <strong>
            {say(
              `妖怪 ${tiles.length - kings}枚・王将 ${kings}枚`,
              `${tiles.length - kings} yokai, ${kings} kings`,
            )}
          </strong>
          {report?.problems.length === 0 && <span>{say("✓ ルールどおり", "✓ Legal")}</span>}
        </p>
        <ul class="findings" aria-live="polite">
          {report?.problems.slice(0, 2).map((each) => (
            <li key={each.en} class="danger">
              {read(each)}
            </li>
          ))}
          {report?.warnings.slice(0, 2).map((each) => (
            <li key={each.en}>{say("注意：", "Note: ") + read(each)}</li>
          ))}
        </ul>
        {finish(saved, !!problem && read(problem))}
      </div>
    </div>
  );
}

function Curve({ tiles }: { tiles: TileCard[] }) {
  const highest = Math.max(5, ...tiles.map(({ level }) => level ?? 0));
  const counts = Array.from(
    { length: highest },
    (_, at) => tiles.filter(({ level }) => level === at + 1).length,
  );
  return (
    <ol class="curve" aria-label={say("レベルごとの枚数", "Tiles of each level")}>
      {counts.map((copies, at) => (
        <li key={at}>
          <b>{copies}</b>
          <span class="bar" style={{ "--share": copies / Math.max(4, ...counts) }} />
          Lv{at + 1}
        </li>
      ))}
    </ol>
  );
}

function Box({ table, row }: { table: Table; row(id: string): ComponentChild }) {
  const all = guideOf(table).tiles;
  const [wanted, want] = useState<Partial<Record<"kind" | "tribe" | "level" | "move", unknown>>>(
    {},
  );
  const levels = [...new Set(all.flatMap(({ level }) => level ?? []))].sort();
  const filters: [keyof typeof wanted, string, [unknown, string][]][] = [
    [
      "kind",
      say("種類", "Kind"),
      [
        ["yokai", say("妖怪", "yokai")],
        ["king", say("王将", "king")],
      ],
    ],
    ["tribe", say("種族", "Tribe"), entries(tribes)],
    ["level", say("レベル", "Level"), levels.map((level) => [level, String(level)])],
    ["move", say("移動", "Moves"), entries(gaits)],
  ];
  const found = all.filter((tile) =>
    filters.every(([key]) => (wanted[key] ?? tile[key]) === tile[key]),
  );
  return (
    <section class="column box">
      <div class="choices filters">
        {filters.map(([key, label, among]) => (
          <Choice
            key={key}
            value={wanted[key]}
            among={[[undefined, say("すべて", "any")], ...among]}
            onChange={(value) => want({ ...wanted, [key]: value })}
          >
            {label}
          </Choice>
        ))}
      </div>
      {found.map(({ id }) => row(id))}
      {found.length === 0 && <p>{say("あてはまる駒がありません。", "No tile fits.")}</p>}
    </section>
  );
}

function Row(props: { table: Table; id: string; deck: string[]; onChange(deck: string[]): void }) {
  const { table, id, deck, onChange } = props;
  const [copies, name] = [deck.filter((each) => each === id).length, tileName(table, id) || id];
  return (
    <div class={classes("row entry", copies > 0 && "in-deck")}>
      {tileOf(table, id) ? <TileText table={table} id={id} /> : <span class="tile-text">{id}</span>}
      <span class="stepper">
        <Button
          label={say(`${name}を増やす`, `One ${name} more`)}
          onClick={() => onChange([...deck, id])}
        >
          +
        </Button>
        {copies > 0 && <b>×{copies}</b>}
        {copies > 0 && (
          <Button
            label={say(`${name}を減らす`, `One ${name} fewer`)}
            onClick={() => onChange(deck.filter((_, at) => at !== deck.lastIndexOf(id)))}
          >
            −
          </Button>
        )}
      </span>
    </div>
  );
}
