import { type Phrases, say } from "../shell/language";
import type { Table } from "../shell/table";
import type { RoleCard } from "../wire";
import { nameOf, roleCard, roles, signs } from "./words";

const hands = { rock: "✊", scissors: "✌️", paper: "✋", none: "―" };
const medals: Phrases<RoleCard["medal"]> = {
  gold: ["金", "gold"],
  silver: ["銀", "silver"],
  bronze: ["銅", "bronze"],
};

/** A role card; face down without an id. */
export function Card({ table, id }: { table: Table; id: string | null }) {
  const card = id === null ? undefined : roleCard(table, id);
  if (!card) return <span class="card back">?</span>;
  return (
    <span class={`card ${card.role}`}>
      <span aria-hidden="true" class="sign">
        {card.absolute ? "★" : hands[card.sign]}
      </span>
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
