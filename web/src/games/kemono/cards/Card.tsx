import { localize, t } from "../../../i18n/language";
import { CardArt } from "../../../ui/CardArt";
import { classes } from "../../../ui/classes";
import { roleCard, skillCard } from "../lookup";
import { nameOf } from "../text/names";
import { medals, roles, signs } from "../text/words";
import type { KemonoGuide, RoleCard } from "../types";

const pictures = import.meta.glob<string>("../art/*.svg", { eager: true, import: "default" });

/** A picture from `art/`. An unknown name, such as an owner's own skill, gets a paw print. */
export function Picture(props: { name: string; own?: string | null | undefined; alt?: string }) {
  const { name, own, alt } = props;
  const ours = pictures[`../art/${name}.svg`] ?? pictures["../art/skill-unknown.svg"];
  return <CardArt kind={name.split("-")[0] ?? ""} picture={own} ours={ours} alt={alt} />;
}

export function SkillPicture({ guide, id }: { guide: KemonoGuide; id: string }) {
  return <Picture name={`skill-${id}`} own={skillCard(guide, id)?.picture} />;
}

export function RolePicture({ card }: { card: RoleCard }) {
  return <Picture name={`role-${card.absolute ? "absolute" : card.role}`} own={card.picture} />;
}

/** Null if the card's name only repeats its role and sign, as those of the built-in set do. */
const title = (card: RoleCard) =>
  card.absolute || !card.name.startsWith(roles[card.role].ja) ? nameOf(card) : null;

interface CardProps {
  guide: KemonoGuide;
  id: string | null;
  kind?: string;
}

/** A role card; face down without an id. */
export function Card({ guide, id, kind }: CardProps) {
  const card = id === null ? undefined : roleCard(guide, id);
  if (!card) return <Picture name="back" />;
  return (
    <span class={classes("card", card.role, kind)}>
      <RolePicture card={card} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
      <strong>{title(card) ?? localize(roles[card.role])}</strong>
      {!card.absolute && (
        <span>
          {title(card) && `${localize(roles[card.role])}${t("・", ", ")}`}
          {localize(signs[card.sign])}
          {card.sign !== "none" && `${t("・", ", ")}${localize(medals[card.medal])}`}
        </span>
      )}
    </span>
  );
}

/** A role card small enough to sit in a line of text. */
export function Chip({ guide, id }: CardProps) {
  const card = id === null ? undefined : roleCard(guide, id);
  if (!card) return <Picture name="back" />;
  return (
    <span class={`chip ${card.role}`} role="img" aria-label={nameOf(card)}>
      <RolePicture card={card} />
      {!card.absolute && <Picture name={`sign-${card.sign}`} />}
    </span>
  );
}
