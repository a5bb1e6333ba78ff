import type { ComponentChild } from "preact";
import type { CardFace, GameTypes, PileName, Problem, SetEntry, SetPage } from "../api/types";

/** A card of any game, as its set holds it. Unlike a ready deck, it has these fields. */
export type AnyCard = Extract<SetEntry, CommonFields>;

interface CommonFields {
  id: string;
  name: string;
  name_en: string | null;
  printed: string | null;
  picture: string | null;
}

export interface FieldsProps<G extends GameTypes, Card> {
  page: SetPage<G>;
  card: Card;
  change(changes: Partial<Card>): void;
}

/** One kind of card that a set can hold. */
export interface CardKind<
  G extends GameTypes = GameTypes,
  Card extends AnyCard = AnyCard,
  Face = CardFace,
> {
  id: string;
  /** The list in the set that holds such cards. */
  pile: PileName;
  title(): string;
  /** The name that a card gets while its own is blank. */
  unnamed(): string;
  cardsIn(page: SetPage<G>): Card[];
  create(base: CommonFields): Card;
  /** The card as an item of a list. */
  listItem(guide: G["guide"], id: string): ComponentChild;
  /** The card as it is printed, beside its text at a size that can be read on a phone. */
  preview(face: Face): ComponentChild;
  fields(props: FieldsProps<G, Card>): ComponentChild;
}

/** A game's part of the workshop. Components are methods for the reason given at `GameUi`. */
export interface EditorPlugin<G extends GameTypes = GameTypes> {
  kinds: CardKind<G>[];
  /** What there is to print, as `Paper`s, and the controls that choose it. */
  PrintSheets(props: { page: SetPage<G> }): ComponentChild;
  /** A page on which to try one card. */
  Sandbox?(props: { page: SetPage<G>; card: string }): ComponentChild;
  /** The list of a set's decks. */
  Decks?(props: { page: SetPage<G>; reload(): void }): ComponentChild;
  /** A page on which to build one deck. */
  DeckPage?(props: { page: SetPage<G>; deck: string }): ComponentChild;
  /** The name of what a problem is about, where that is no card. */
  subjectOf?(page: SetPage<G>, problem: Problem): string | undefined;
}
