import type { SetPage } from "../api/types";
import type { CardKind } from "./editorPlugin";
import { navigateInWorkshop } from "./navigation";

export const newCardId = () => `card-${Math.random().toString(36).slice(2, 9)}`;

/** Opens an editor. The set gets the card only once something in it is changed. */
export const addCard = (page: SetPage, kind: CardKind) =>
  navigateInWorkshop({ set: page.set, card: newCardId(), fresh: kind.id });
