import type { ComponentChild, ComponentType } from "preact";
import type { Table } from "../shell/table";
import type { CardSaved, Problem, SetPage } from "../wire";

/** What every card has, in either game. */
export interface AnyCard {
  id: string;
  name: string;
  name_en: string | null;
  printed: string | null;
  picture: string | null;
}

export type Face = NonNullable<CardSaved["face"]>;

export interface FieldsProps<Card> {
  page: SetPage;
  card: Card;
  change(changes: Partial<Card>): void;
}

/** One kind of card that a set can hold. */
export interface Kind<Card extends AnyCard = AnyCard, Shown = Face> {
  id: string;
  pile: NonNullable<Problem["pile"]>;
  title(): string;
  unnamed(): string;
  cardsIn(page: SetPage): Card[];
  fresh(base: AnyCard): Card;
  /** The card as a line of a list. */
  line(table: Table, id: string): ComponentChild;
  /** As it is printed, and beside that its text at a size that a phone can read. */
  preview(face: Shown): ComponentChild;
  fields(props: FieldsProps<Card>): ComponentChild;
}

/** A game's part of the workshop. */
export interface Bench {
  kinds: Kind[];
  /** What there is to print, as `Paper`s, and the choices that lead to it. */
  Sheets: ComponentType<{ page: SetPage }>;
  Sandbox?: ComponentType<{ page: SetPage; card: string }>;
  /** A set's decks, and one of them being built. */
  Decks?: ComponentType<{ page: SetPage; reload(): void }>;
  DeckPage?: ComponentType<{ page: SetPage; deck: string }>;
}
