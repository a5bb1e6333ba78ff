import type { ComponentChildren } from "preact";
import type { Cover } from "../text/decks";
import { Picture } from "../tiles/Picture";
import "./deck-box.css";

/** A deck as the box that it would be sold in. It is drawn inside a button. */
export function DeckBox(props: { name: string; cover: Cover; children?: ComponentChildren }) {
  const { name, cover, children } = props;
  const [star, ...others] = cover.yokai;
  return (
    <>
      <span class="box-art" data-tribe={(others[0] ?? star)?.tribe}>
        {others.map((tile) => (
          <Picture key={tile.id} tile={tile} />
        ))}
        <Picture tile={star} />
      </span>
      <span class="box-text">
        {children}
        <strong>{name}</strong>
        <span class="plan">{cover.plan}</span>
      </span>
    </>
  );
}
