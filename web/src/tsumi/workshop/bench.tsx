import { say } from "../../shell/language";
import type { Tile, TileCard, TileSet } from "../../wire";
import type { Bench, Kind } from "../../workshop/bench";
import { Fitted } from "../../workshop/Print";
import { Abilities, TileText } from "../TileText";
import { DeckPage, Decks } from "./Decks";
import { Sandbox } from "./Sandbox";
import { Face, Sheets } from "./Sheets";
import { TileFields } from "./TileFields";

const king: Kind<Tile, TileCard> = {
  id: "king",
  pile: "tiles",
  title: () => say("王将駒", "King tiles"),
  unnamed: () => say("新しい王将駒", "New king"),
  cardsIn: (page) => (page.cards as TileSet).tiles.filter(({ kind }) => kind === "king"),
  fresh: (base) => ({
    ...base,
    kind: "king",
    tribe: null,
    level: null,
    move: null,
    steps: null,
    promotes_from: null,
    skill_name: null,
    skill_name_en: null,
    skill: null,
    special_name: null,
    special_name_en: null,
    special_cost: null,
    special: null,
    label: null,
  }),
  line: (table, id) => <TileText table={table} id={id} />,
  preview: (tile) => (
    <>
      <Face tile={tile} />
      <Fitted kind="texts">
        <Abilities tile={tile} />
      </Fitted>
    </>
  ),
  fields: (props) => <TileFields {...props} />,
};

const yokai: Kind<Tile, TileCard> = {
  ...king,
  id: "yokai",
  title: () => say("妖怪駒", "Yokai"),
  unnamed: () => say("新しい妖怪", "New yokai"),
  cardsIn: (page) => (page.cards as TileSet).tiles.filter(({ kind }) => kind === "yokai"),
  fresh: (base) => ({
    ...king.fresh(base),
    kind: "yokai",
    tribe: "brave",
    level: 1,
    move: "walk",
    steps: 2,
  }),
};

export const bench: Bench = { kinds: [yokai, king], Sheets, Sandbox, Decks, DeckPage };
