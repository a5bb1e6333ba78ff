import { Art } from "../shell/Art";
import { say } from "../shell/language";
import { classes } from "../shell/parts";
import type { Table } from "../shell/table";
import type { RoleCard } from "../wire";
import { medals, nameOf, roleCard, roles, signs, skillCard } from "./words";

const pictures = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

/** A picture from `art/`. An owner's own skill has none, and gets a paw print. */
export function Picture(props: { name: string; own?: string | null | undefined; alt?: string }) {
  const { name, own, alt } = props;
  const ours = pictures[`./art/${name}.svg`] ?? pictures["./art/skill-unknown.svg"];
  return <Art kind={name.split("-")[0] ?? ""} picture={own} ours={ours} alt={alt} />;
}

export function SkillPicture({ table, id }: { table: Table; id: string }) {
  return <Picture name={`skill-${id}`} own={skillCard(table, id)?.picture} />;
}

export function RolePicture({ card }: { card: RoleCard }) {
  return <Picture name={`role-${card.absolute ? "absolute" : card.role}`} own={card.picture} />;
}

/** Ours are named for their role and sign, which the card shows anyway. */
const title = (card: RoleCard) =>
  card.absolute || !card.name.startsWith(roles[card.role][0]) ? nameOf(card) : null;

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
      <RolePicture card={card} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
      <strong>{title(card) ?? say(...roles[card.role])}</strong>
      {!card.absolute && (
        <span>
          {title(card) && `${say(...roles[card.role])}${say("・", ", ")}`}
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
      <RolePicture card={card} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
    </span>
  );
}
