import { say } from "../shell/language";
import { classes } from "../shell/parts";
import type { Table } from "../shell/table";
import { medals, nameOf, roleCard, roles, signs } from "./words";

const pictures = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

/** A picture from `art/`. An owner's own skill has none, and gets a paw print. */
export function Picture({ name, alt = "" }: { name: string; alt?: string }) {
  const src = pictures[`./art/${name}.svg`] ?? pictures["./art/skill-unknown.svg"];
  return <img class={name.split("-")[0]} src={src} alt={alt} draggable={false} />;
}

interface CardProps {
  table: Table;
  id: string | null;
  kind?: string;
}

/** A role card; face down without an id. */
export function Card({ table, id, kind }: CardProps) {
  const card = id === null ? undefined : roleCard(table, id);
  if (!card) return <Picture name="back" />;
  return (
    <span class={classes("card", card.role, kind)}>
      <Picture name={`role-${card.absolute ? "absolute" : card.role}`} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
      <strong>{card.absolute ? nameOf(card) : say(...roles[card.role])}</strong>
      {!card.absolute && (
        <span>
          {say(...signs[card.sign])}
          {card.sign !== "none" && `${say("・", ", ")}${say(...medals[card.medal])}`}
        </span>
      )}
    </span>
  );
}

/** A role card at the size of a word. */
export function Chip({ table, id }: CardProps) {
  const card = id === null ? undefined : roleCard(table, id);
  if (!card) return <Picture name="back" />;
  return (
    <span class={`chip ${card.role}`} role="img" aria-label={nameOf(card)}>
      <Picture name={`role-${card.absolute ? "absolute" : card.role}`} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
    </span>
  );
}
