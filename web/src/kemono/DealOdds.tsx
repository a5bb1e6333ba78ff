import { roomSetOf } from "../lobby/Sets";
import { call, roomPath } from "../shell/api";
import { count, percent, say, wordIn } from "../shell/language";
import { useIfLoaded } from "../shell/loading";
import type { RoomTable } from "../shell/table";
import type { HeadlineOdds } from "../wire";
import { roles } from "./words";

export function DealOdds(props: { table: RoomTable; deck: string[]; players: number }) {
  const { table, deck, players } = props;
  const odds = useIfLoaded(
    () => call<HeadlineOdds>("POST", `${roomPath(table.card.room)}/odds`, { deck, players }),
    `${deck} ${roomSetOf(table)?.digest}`,
  );
  if (!odds) return null;
  const raccoons = odds.raccoons.map(
    (chance, many) =>
      `${many ? count(many, "人", "player") : say("いない（平和）", "none (peace)")} ${percent(chance)}`,
  );
  const seat = Object.entries(odds.seat)
    .filter(([, chance]) => chance > 0)
    .map(([role, chance]) => `${wordIn(roles, role)} ${percent(chance)}`);
  return (
    <div class="panel small deal-odds" aria-live="polite">
      <Chances of={say("配った直後のアライグマ", "Raccoons at the deal")} each={raccoons} />
      <Chances of={say("あなたの役職", "Your role")} each={seat} />
    </div>
  );
}

function Chances({ of, each }: { of: string; each: string[] }) {
  return (
    <p>
      <strong>{of}</strong>
      {each.map((chance) => (
        <span key={chance}>{chance} </span>
      ))}
    </p>
  );
}
