import { t } from "../../../i18n/language";
import type { CardKind, EditorPlugin } from "../../../workshop/editorPlugin";
import { ShrinkToFit } from "../../../workshop/ShrinkToFit";
import { Abilities, TileText } from "../tiles/TileText";
import type { Tile, TileCard, Tsumi } from "../types";
import { DeckPage } from "./DeckPage";
import { Decks } from "./Decks";
import { PrintedTile, PrintSheets } from "./PrintSheets";
import { Sandbox } from "./Sandbox";
import { TileFields } from "./TileFields";

const king: CardKind<Tsumi, Tile, TileCard> = {
  id: "king",
  pile: "tiles",
  title: () => t("王将駒", "King tiles"),
  unnamed: () => t("新しい王将駒", "New king"),
  cardsIn: (page) => page.cards.tiles.filter(({ kind }) => kind === "king"),
  create: (base) => ({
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
  listItem: (guide, id) => <TileText guide={guide} id={id} />,
  preview: (tile) => (
    <>
      <PrintedTile tile={tile} />
      <ShrinkToFit kind="texts">
        <Abilities tile={tile} />
      </ShrinkToFit>
    </>
  ),
  fields: (props) => <TileFields {...props} />,
};

const yokai: CardKind<Tsumi, Tile, TileCard> = {
  ...king,
  id: "yokai",
  title: () => t("妖怪駒", "Yokai"),
  unnamed: () => t("新しい妖怪", "New yokai"),
  cardsIn: (page) => page.cards.tiles.filter(({ kind }) => kind === "yokai"),
  create: (base) => ({
    ...king.create(base),
    kind: "yokai",
    tribe: "brave",
    level: 1,
    move: "walk",
    steps: 2,
  }),
};

export const editor: EditorPlugin<Tsumi> = {
  kinds: [yokai, king],
  PrintSheets,
  Sandbox,
  Decks,
  DeckPage,
  subjectOf: (page, { card }) => page.cards.decks.find(({ id }) => id === card)?.name,
};
