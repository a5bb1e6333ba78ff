import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Collapsible } from "../../../ui/Collapsible";
import { classes } from "../../../ui/classes";
import { Select, TextField } from "../../../ui/fields";
import { useOptionalLoad } from "../../../ui/loading";
import { tally } from "../../../ui/tally";
import { deckName, type SavedDeck } from "../../../workshop/savedDecks";
import { termChoices } from "../../../workshop/selects";
import type { DeckApi } from "../api";
import { tileOf } from "../lookup";
import { tileName } from "../text/tiles";
import { gaits, tribes } from "../text/words";
import { TileText } from "../tiles/TileText";
import type { TileCard, TsumiGuide } from "../types";
import { Sharing } from "./Sharing";
import { Trial } from "./Trial";
import { type DeckStart, useDeckEditing } from "./useDeckEditing";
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
  const starts = guide.decks.map((each): [DeckStart, string] => {
    const name = t(each.name, each.name_en || each.name);
    return [{ name, deck: each.tiles, from: each.id }, name];
  });
  const editing = useDeckEditing(
    first,
    starts.map(([, name]) => name),
  );
  const { saved, change, startFrom } = editing;
  const { deck } = saved;
  const report = useOptionalLoad(() => api.check(deck), deck.join());
  const tiles = deck.flatMap((id) => tileOf(guide, id) ?? []);
  const kings = tiles.filter(({ kind }) => kind === "king").length;
  const isChecked = report?.deck.join() === deck.join();
  const problem = isChecked && report.problems[0];
  const row = (id: string) => (
    <TileRow
      key={id}
      guide={guide}
      id={id}
      deck={deck}
      onChange={(edit) => change(({ deck }) => ({ deck: edit(deck) }))}
    />
  );

  return (
    <div class="column builder">
      <div class="column own">
        <TextField
          name="deck-name"
          label={t("デッキの名前", "The deck's name")}
          value={saved.name}
          placeholder={deckName(saved)}
          onInput={(name) => change(() => ({ name }))}
        />
        <LevelChart tiles={tiles} />
        <Trial deck={deck} whyDisabled={!!problem && localize(problem)} api={api} />
        <div>
          <Select
            value={null}
            choices={[[null, "…"], [{ name: "", deck: [] }, t("からっぽ", "Empty")], ...starts]}
            onChange={(start) => start && startFrom(start)}
          >
            {t("はじめから組み直す", "Start again from")}
          </Select>
          <Collapsible
            kind="held"
            title={t(`デッキの駒（${deck.length}枚）`, `In the deck (${deck.length})`)}
          >
            {tally(deck).map(([id]) => row(id))}
          </Collapsible>
          <Sharing guide={guide} api={api} editing={editing} />
        </div>
      </div>
      <TileBrowser guide={guide} row={row} />
      <div class="dock column">
        <div class="row spread totals">
          <strong>
            {t(
              `妖怪 ${tiles.length - kings}枚・王将 ${kings}枚`,
              `${tiles.length - kings} yokai, ${kings} kings`,
            )}
          </strong>
          {isChecked && !problem && <span>{t("✓ ルールどおり", "✓ Legal")}</span>}
          <Button
            kind="quiet"
            icon="undo"
            label={t("ひとつ戻す", "Undo")}
            repeats
            whyDisabled={
              !editing.canUndo && t("戻せる変更がありません", "There is nothing to undo")
            }
            onClick={editing.undo}
          />
        </div>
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
  onChange(edit: (deck: string[]) => string[]): void;
}) {
  const { guide, id, deck, onChange } = props;
  const [copies, name] = [deck.filter((each) => each === id).length, tileName(guide, id) || id];
  return (
    <div class={classes("row entry", copies > 0 && "in-deck")}>
      {tileOf(guide, id) ? <TileText guide={guide} id={id} /> : <span class="tile-text">{id}</span>}
      <span class="stepper">
        <Button
          label={t(`${name}を増やす`, `One ${name} more`)}
          repeats
          onClick={() => onChange((deck) => [...deck, id])}
        >
          +
        </Button>
        {copies > 0 && <b>×{copies}</b>}
        {copies > 0 && (
          <Button
            label={t(`${name}を減らす`, `One ${name} fewer`)}
            repeats
            onClick={() => onChange((deck) => deck.filter((_, at) => at !== deck.lastIndexOf(id)))}
          >
            −
          </Button>
        )}
      </span>
    </div>
  );
}
