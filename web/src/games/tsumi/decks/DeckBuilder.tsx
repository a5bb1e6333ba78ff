import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Collapsible } from "../../../ui/Collapsible";
import { classes } from "../../../ui/classes";
import { Select, TextField } from "../../../ui/fields";
import { useOptionalLoad } from "../../../ui/loading";
import { tally } from "../../../ui/tally";
import { type SavedDeck, saveDeck } from "../../../workshop/savedDecks";
import { termChoices } from "../../../workshop/selects";
import type { DeckApi } from "../api";
import { tileOf } from "../lookup";
import { tileName } from "../text/tiles";
import { gaits, tribes } from "../text/words";
import { TileText } from "../tiles/TileText";
import type { TileCard, TsumiGuide } from "../types";
import { deckName } from "./deckName";
import { Sharing } from "./Sharing";
import { Trial } from "./Trial";
import "../../../workshop/workshop.css";
import "./builder.css";

interface Props {
  guide: TsumiGuide;
  first: SavedDeck;
  api: DeckApi;
  finish(deck: SavedDeck, why: string | false): ComponentChild;
}

/** Edits a deck. The server checks it after each change, so no deck rule is repeated here. */
export function DeckBuilder({ guide, first, api, finish }: Props) {
  const [saved, setSaved] = useState(first);
  const { deck } = saved;
  const change = (changes: Partial<SavedDeck>) => setSaved(saveDeck({ ...saved, ...changes }));
  const report = useOptionalLoad(() => api.check(deck), deck);
  const tiles = deck.flatMap((id) => tileOf(guide, id) ?? []);
  const kings = tiles.filter(({ kind }) => kind === "king").length;
  const problem = report?.deck.join() === deck.join() && report.problems[0];
  const starts = guide.decks.map((each): [string[], string] => [
    each.tiles,
    t(each.name, each.name_en || each.name),
  ]);
  const row = (id: string) => (
    <TileRow key={id} guide={guide} id={id} deck={deck} onChange={(deck) => change({ deck })} />
  );

  return (
    <div class="column builder">
      <div class="column own">
        <TextField
          name="deck-name"
          label={t("デッキの名前", "The deck's name")}
          value={saved.name}
          placeholder={deckName(saved)}
          onInput={(name) => change({ name })}
        />
        <LevelChart tiles={tiles} />
        <Trial deck={deck} whyDisabled={!!problem && localize(problem)} api={api} />
        <div>
          <Select
            value={null}
            choices={[[null, "…"], [[], t("からっぽ", "Empty")], ...starts]}
            onChange={(deck) => deck && change({ deck })}
          >
            {t("はじめから組み直す", "Start again from")}
          </Select>
          <Collapsible
            kind="held"
            title={t(`デッキの駒（${deck.length}枚）`, `In the deck (${deck.length})`)}
          >
            {tally(deck).map(([id]) => row(id))}
          </Collapsible>
          <Sharing guide={guide} saved={saved} api={api} onChange={change} />
        </div>
      </div>
      <TileBrowser guide={guide} row={row} />
      <div class="dock column">
        <p class="row spread totals">
          <strong>
            {t(
              `妖怪 ${tiles.length - kings}枚・王将 ${kings}枚`,
              `${tiles.length - kings} yokai, ${kings} kings`,
            )}
          </strong>
          {report?.problems.length === 0 && <span>{t("✓ ルールどおり", "✓ Legal")}</span>}
        </p>
        <ul class="findings" aria-live="polite">
          {report?.problems.slice(0, 2).map((each) => (
            <li key={each.en} class="danger">
              {localize(each)}
            </li>
          ))}
          {report?.warnings.slice(0, 2).map((each) => (
            <li key={each.en}>{t("注意：", "Note: ") + localize(each)}</li>
          ))}
        </ul>
        {finish(saved, !!problem && localize(problem))}
      </div>
    </div>
  );
}

function LevelChart({ tiles }: { tiles: TileCard[] }) {
  const highest = Math.max(5, ...tiles.map(({ level }) => level ?? 0));
  const counts = Array.from(
    { length: highest },
    (_, at) => tiles.filter(({ level }) => level === at + 1).length,
  );
  return (
    <ol class="curve" aria-label={t("レベルごとの枚数", "Tiles of each level")}>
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

function TileBrowser({ guide, row }: { guide: TsumiGuide; row(id: string): ComponentChild }) {
  const all = guide.tiles;
  const [wanted, want] = useState<Partial<Record<"kind" | "tribe" | "level" | "move", unknown>>>(
    {},
  );
  const levels = [...new Set(all.flatMap(({ level }) => level ?? []))].sort();
  const filters: [keyof typeof wanted, string, [unknown, string][]][] = [
    [
      "kind",
      t("種類", "Kind"),
      [
        ["yokai", t("妖怪", "yokai")],
        ["king", t("王将", "king")],
      ],
    ],
    ["tribe", t("種族", "Tribe"), termChoices(tribes)],
    ["level", t("レベル", "Level"), levels.map((level) => [level, String(level)])],
    ["move", t("移動", "Moves"), termChoices(gaits)],
  ];
  const found = all.filter((tile) =>
    filters.every(([key]) => (wanted[key] ?? tile[key]) === tile[key]),
  );
  return (
    <section class="column box">
      <div class="choices filters">
        {filters.map(([key, label, among]) => (
          <Select
            key={key}
            value={wanted[key]}
            choices={[[undefined, t("すべて", "any")], ...among]}
            onChange={(value) => want({ ...wanted, [key]: value })}
          >
            {label}
          </Select>
        ))}
      </div>
      {found.map(({ id }) => row(id))}
      {found.length === 0 && <p>{t("あてはまる駒がありません。", "No tile fits.")}</p>}
    </section>
  );
}

function TileRow(props: {
  guide: TsumiGuide;
  id: string;
  deck: string[];
  onChange(deck: string[]): void;
}) {
  const { guide, id, deck, onChange } = props;
  const [copies, name] = [deck.filter((each) => each === id).length, tileName(guide, id) || id];
  return (
    <div class={classes("row entry", copies > 0 && "in-deck")}>
      {tileOf(guide, id) ? <TileText guide={guide} id={id} /> : <span class="tile-text">{id}</span>}
      <span class="stepper">
        <Button
          label={t(`${name}を増やす`, `One ${name} more`)}
          onClick={() => onChange([...deck, id])}
        >
          +
        </Button>
        {copies > 0 && <b>×{copies}</b>}
        {copies > 0 && (
          <Button
            label={t(`${name}を減らす`, `One ${name} fewer`)}
            onClick={() => onChange(deck.filter((_, at) => at !== deck.lastIndexOf(id)))}
          >
            −
          </Button>
        )}
      </span>
    </div>
  );
}
